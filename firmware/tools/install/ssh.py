"""Commands on another computer, through the system's own ssh. A password is asked for once."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from getpass import getpass
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.errors import UserError

SSH_FAILED = 255
OPTIONS = (
    "ConnectTimeout=30",
    "ServerAliveInterval=20",
    "NumberOfPasswordPrompts=1",
    "StrictHostKeyChecking=accept-new",  # a card that was just flashed has a key that nobody knows
)
PASSWORD_VARIABLE = "AUTOMABOX_SSH_PASSWORD"
PYTHON_VARIABLE = "AUTOMABOX_PYTHON"
_TAKES_A_PASSWORD = r"Permission denied \(.*(password|keyboard-interactive)"
_EXPLANATIONS = {
    "Could not resolve": "no computer called {host} was found: check the name that Imager gave "
    "it, and allow a first boot five minutes",
    "Connection refused": "{host} refuses ssh: switch SSH on in Imager, and allow a first boot "
    "five minutes",
    "timed out|No route to host|unreachable|Host is down": "{host} does not answer: check that it "
    "is switched on, and on the same network as this computer",
    "IDENTIFICATION HAS CHANGED": "{host} is not the computer that ssh remembers: if its card was "
    "flashed afresh, run 'ssh-keygen -R {host}'",
    _TAKES_A_PASSWORD: "wrong user or password for {address}",
    "Permission denied": "{address} takes only keys, and none of yours: check the user, and load "
    "your key with 'ssh-add'",
}


class LinkError(UserError):
    """ssh did not get through, or was cut off."""


class Remote:
    def __init__(self, address: str, askpass: Path) -> None:
        self.host = address.rpartition("@")[2]
        self._address = address
        self._askpass = askpass
        self._password: str | None = None

    def log_in(self) -> None:
        attempt = self._ssh("exit")
        if attempt.returncode == SSH_FAILED and re.search(_TAKES_A_PASSWORD, _errors(attempt)):
            self._ask_for_password()
            attempt = self._ssh("exit")
        self._check_link(attempt)

    def gain_root(self) -> None:
        if self.succeeds("true", as_root=True):
            return
        if self._password is None:  # a key let us in, but sudo wants more
            self._ask_for_password()
            if self.succeeds("true", as_root=True):
                return
        raise UserError(f"sudo refuses {self._address}: a wrong password, or a user without sudo")

    def succeeds(self, command: str, *, as_root: bool = False) -> bool:
        done = self._sudo(command) if as_root else self._ssh(command)
        self._check_link(done)
        return done.returncode == 0

    def output(self, command: str, sending: bytes) -> str:
        done = self._ssh(command, sending)
        self._check_link(done)
        if done.returncode:
            raise UserError(f"{self.host} says: {_last_line(_errors(done))}")
        return done.stdout.decode(errors="replace")

    def watch_as_root(self, command: str) -> bool:
        """Whether it succeeded. What it prints shows here as it comes."""
        done = self._sudo(f"{command} 2>&1", stdout=None)
        self._check_link(done)
        return done.returncode == 0

    def _ask_for_password(self) -> None:
        try:
            self._password = getpass(f"Password for {self._address}: ")
        except EOFError as error:
            raise UserError(f"{self._address} needs a password, and none was typed") from error

    def _sudo(
        self, command: str, stdout: int | None = subprocess.PIPE
    ) -> subprocess.CompletedProcess[bytes]:
        """With -k, sudo ignores the ticket of an earlier login, which a reboot would take away."""
        if self._password is None:
            return self._ssh(f"sudo -k -n {command}", stdout=stdout)
        return self._ssh(f"sudo -k -S -p '' {command}", f"{self._password}\n".encode(), stdout)

    def _ssh(
        self, command: str, sending: bytes = b"", stdout: int | None = subprocess.PIPE
    ) -> subprocess.CompletedProcess[bytes]:
        options, environment = [*OPTIONS], dict(os.environ)
        if self._password is None:
            options.append("BatchMode=yes")
        else:
            environment["SSH_ASKPASS"] = str(self._askpass)
            environment["SSH_ASKPASS_REQUIRE"] = "force"
            environment[PASSWORD_VARIABLE] = self._password
            environment[PYTHON_VARIABLE] = sys.executable
        return subprocess.run(
            ["ssh", "-T", *(f"-o{option}" for option in options), self._address, command],
            input=sending,
            stdout=stdout,
            stderr=subprocess.PIPE,
            env=environment,
        )

    def _check_link(self, done: subprocess.CompletedProcess[bytes]) -> None:
        if done.returncode == SSH_FAILED:
            raise LinkError(explain(_errors(done), self._address))


@contextmanager
def connected_to(address: str) -> Iterator[Remote]:
    if not shutil.which("ssh"):
        raise UserError("this computer has no ssh: install its OpenSSH client")
    with TemporaryDirectory() as folder:
        remote = Remote(address, _write_askpass(Path(folder)))
        remote.log_in()
        yield remote


def explain(complaint: str, address: str) -> str:
    """What ssh said, as one line that names the fix."""
    host = address.rpartition("@")[2]
    for pattern, explanation in _EXPLANATIONS.items():
        if re.search(pattern, complaint):
            return explanation.format(host=host, address=address)
    return f"the link to {host} failed ({_last_line(complaint)}); it is safe to run this again"


def askpass_script(*, for_windows: bool) -> str:
    """ssh takes a password only from a terminal or from a program. This one holds no secret.

    Nor does it hold Python's path: cmd would read an accent in it in the wrong code page.
    """
    say_it = f"import os, sys; sys.stdout.buffer.write(os.environ['{PASSWORD_VARIABLE}'].encode())"
    python = f'@"%{PYTHON_VARIABLE}%"' if for_windows else f'#!/bin/sh\n"${PYTHON_VARIABLE}"'
    return f'{python} -c "{say_it}"\n'


def _write_askpass(folder: Path) -> Path:
    program = folder / ("askpass.cmd" if os.name == "nt" else "askpass")
    program.write_text(askpass_script(for_windows=os.name == "nt"), "ascii")
    program.chmod(0o700)
    return program


def _errors(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace")


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2] or "no reason given"
