"""`automabox install`, through the system's ssh to an sshd on loopback that serves a scratch Pi."""

import getpass
import io
import os
import shlex
import shutil
import socket
import subprocess
import sys
import tarfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Thread

import pytest

from firmware import paths
from firmware.cli import main
from firmware.config import load_config
from firmware.tools.install.bundle import FILES, bundle
from firmware.tools.install.ssh import PASSWORD_VARIABLE, PYTHON_VARIABLE, askpass_script, explain
from tests.deploy.conftest import SSH, ssh_with

SSHD = shutil.which("sshd", path="/usr/sbin")
pytestmark = pytest.mark.skipif(not (SSH and SSHD), reason="needs OpenSSH's client and server")

ADDRESS = f"{getpass.getuser()}@scratch"
BOARD = "--board", "ssd1309"


class Network:
    """Each connection gets an sshd, which runs every command among the scratch Pi's stand-ins."""

    def __init__(self, pi, folder):
        self.pi, self.folder = pi, folder
        self.listener = socket.create_server(("127.0.0.1", 0))
        for key in "key", "host_key":
            subprocess.run(["ssh-keygen", "-qN", "", "-ted25519", "-f", folder / key], check=True)
        (folder / "sshd_config").write_text(
            f"HostKey {folder}/host_key\nAuthorizedKeysFile {folder}/key.pub\nStrictModes no\n"
            f"PermitUserRC no\nKexAlgorithms curve25519-sha256\nAllowUsers {getpass.getuser()}\n"
            f"ForceCommand /bin/sh {folder}/session\n"
        )
        self.behave()
        Thread(target=self._serve, daemon=True).start()

    def behave(self, **settings):
        environment = self.pi.environment(tmpdir=self.folder, **settings)
        variables = shlex.join(f"{name}={value}" for name, value in environment.items())
        under_the_root = 'sed -E "s, /(run|usr/local)/, $DESTDIR/\\1/,g"'
        script = f'exec sh -c "$(printf %s "$1" | {under_the_root})"'
        (self.folder / "session").write_text(
            f'exec env -i {variables} sh -c {shlex.quote(script)} - "$SSH_ORIGINAL_COMMAND"'
        )

    def _serve(self):
        with suppress(OSError):
            while True:
                with self.listener.accept()[0] as line:
                    command = [SSHD, "-i", "-q", "-f", self.folder / "sshd_config"]
                    subprocess.run(command, stdin=line, stdout=line)

    def go_quiet(self):
        """The port stays ours, and refuses."""
        self.listener.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def network(pi, tmp_path, monkeypatch):
    if os.getuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)  # root's sshd will not start without it
    network = Network(pi, tmp_path)
    port = network.listener.getsockname()[1]
    ssh = ssh_with(f"HostName 127.0.0.1\nPort {port}", tmp_path)
    monkeypatch.setenv("PATH", str(ssh), prepend=os.pathsep)
    monkeypatch.setattr("firmware.tools.install.POLL_SECONDS", 0)
    monkeypatch.setattr("firmware.tools.install.bundle", cached_bundle)
    yield network
    with network.listener, suppress(OSError):
        network.go_quiet()


cached_bundle = cache(bundle)


@pytest.fixture
def install(network, capfd, monkeypatch):
    def install(*flags, address=ADDRESS, typing=()):
        asked = iter(typing)
        monkeypatch.setattr("firmware.tools.install.ssh.getpass", lambda prompt: next(asked))
        network.pi.forget_calls()
        status = main(["install", address, *flags])
        assert not list(asked)
        return status, *capfd.readouterr()

    return install


def one_line(outcome):
    status, _, errors = outcome
    [line] = errors.splitlines()
    assert status == 2
    return line


def test_a_fresh_pi_is_installed_rebooted_and_checked_and_then_upgraded(pi, network, install):
    network.behave(sudo_password="s3 'cret\"")
    pi.write("run/ticket", "another login has just typed the password")
    flags = *BOARD, "--printer", "usb", "--printer-profile", "Epson-512"
    status, said, errors = install(*flags, typing=["s3 'cret\""])
    assert (status, errors) == (0, "")
    steps = [line.split()[1].rstrip(",") for line in said.splitlines() if line.startswith("==")]
    assert " ".join(steps) == (
        "Copying Installing Building Creating Switching Swapping Rebooting Checking"
    )
    assert said.endswith("The box is running.\n")
    config = load_config(pi.root / "etc/automabox/config.toml")
    assert (config.board.name, config.printer.port, config.printer.width) == (
        "ssd1309",
        "/dev/usb/lp0",
        512,
    )
    [doctor] = [n for n, call in enumerate(pi.calls) if call.startswith("runuser")]
    assert pi.calls.index("systemctl reboot") < doctor
    assert "cret" not in "".join(pi.calls)
    assert not list(network.folder.glob("tmp.*"))

    network.behave()
    assert install()[0] == 0
    assert (pi.root / "opt/automabox/current").readlink().name == "b"
    assert "systemctl restart automabox" in pi.calls
    assert "systemctl reboot" not in pi.calls
    assert not (pi.root / paths.REBOOT_DUE.relative_to("/")).exists()

    network.behave(fail="runuser")
    assert "the checks above found something to fix" in one_line(install())


def test_a_failed_installer_is_shown_and_nothing_is_rebooted(pi, install):
    outcome = install()
    assert "say which board this is" in outcome[1]
    assert "the installer stopped on scratch" in one_line(outcome)
    assert "systemctl reboot" not in pi.calls


def test_a_wrong_password(install):
    outcome = install(*BOARD, address="no-such-user@scratch", typing=["wrong"])
    assert one_line(outcome) == "automabox: wrong user or password for no-such-user@scratch"


def test_a_wrong_password_for_sudo(network, install):
    network.behave(sudo_password="right")
    assert "sudo refuses" in one_line(install(*BOARD, typing=["wrong"]))


def test_a_host_without_ssh(network, install):
    network.go_quiet()
    assert "scratch refuses ssh: switch SSH on in Imager" in one_line(install(*BOARD))


def test_another_system_is_left_alone(pi, install):
    (pi.tools / "raspi-config").unlink()
    before = pi.files()
    assert "scratch does not run Raspberry Pi OS" in one_line(install(*BOARD))
    assert (pi.calls, pi.files()) == ([], before)


def test_a_card_that_was_flashed_again(network, install):
    port = network.listener.getsockname()[1]
    another_key = (network.folder / "key.pub").read_text()
    (network.folder / "known_hosts").write_text(f"[127.0.0.1]:{port} {another_key}")
    assert "run 'ssh-keygen -R scratch'" in one_line(install(*BOARD))


@pytest.mark.parametrize(
    ("complaint", "words"),
    [
        (
            "ssh: Could not resolve hostname box: Name or service not known",
            "no computer called box",
        ),
        ("ssh: connect to host box port 22: Connection timed out", "box does not answer"),
        ("ssh: connect to host box port 22: No route to host", "box does not answer"),
        ("pi@box: Permission denied (publickey).", "pi@box takes only keys"),
        (
            "Warning: x\r\nclient_loop: send disconnect: Broken pipe\r\n",
            "failed (client_loop: send",
        ),
    ],
)
def test_what_else_ssh_may_say(complaint, words):
    assert words in explain(complaint, "pi@box")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([ADDRESS, "--board", "ssd1390"], "did you mean 'ssd1309'"),
        ([ADDRESS, "--printer", "ubs"], "unknown printer"),
        ([ADDRESS, "--printer-profile", "epson"], "did you mean 'epson-512'"),
        ([ADDRESS, "--uninstall", *BOARD], "--uninstall cannot be given with --board"),
        (["pi at scratch"], "expected USER@HOST"),
    ],
)
def test_a_mistake_is_refused_before_any_connection(arguments, words, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert main(["install", *arguments]) == 2
    assert words in capsys.readouterr().err


def test_the_password_program_finds_a_python_whose_folder_has_an_accent(tmp_path, monkeypatch):
    (python := tmp_path / "Zoë $HOME").symlink_to(sys.executable)
    monkeypatch.setattr(sys, "executable", str(python))
    assert askpass_script(for_windows=True).isascii()
    environment = {PYTHON_VARIABLE: str(python), PASSWORD_VARIABLE: "pässword"}
    script = askpass_script(for_windows=False)
    assert (
        subprocess.check_output(["/bin/sh", "-c", script], env=environment).decode() == "pässword"
    )


def test_a_folder_that_went_through_windows_arrives_fit_to_run(tmp_path):
    for name in *FILES, "deploy/install.sh", "games/duel.bin", "games/__pycache__/a.pyc":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(b"a\r\n")
    with tarfile.open(fileobj=io.BytesIO(bundle(tmp_path))) as tar:
        sent = {each.name: tar.extractfile(each).read() for each in tar if "/" in each.name}
    assert sent == {"deploy/install.sh": b"a\n", "games/duel.bin": b"a\r\n"}
