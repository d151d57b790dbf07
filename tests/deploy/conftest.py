"""A scratch Raspberry Pi OS. Its PATH holds only stand-ins and a few harmless tools."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

DEPLOY = Path(__file__).parents[2] / "deploy"
SSH = shutil.which("ssh")
HARMLESS = "cat chmod dirname flock grep gzip mkdir mktemp readlink sed sh tar touch true"
WATCHED = "ln mv rm"
STAND_INS = (
    "apt-get chown dpkg dpkg-query groupadd id iw python3 raspi-config runuser sleep sudo sync "
    "systemctl useradd usermod"
)


def ssh_with(settings, folder):
    """A folder for the PATH. Its `ssh` is the system's, and sees none of this user's own files."""
    (folder / "ssh_config").write_text(
        f"{settings}\nUserKnownHostsFile {folder}/known_hosts\nGlobalKnownHostsFile /dev/null\n"
        f"IdentityAgent none\nIdentityFile {folder}/key\n"
    )
    (folder / "bin").mkdir(exist_ok=True)
    ssh = folder / "bin/ssh"
    ssh.write_text(f'#!/bin/sh\nexec {SSH} -F "{folder}/ssh_config" "$@"\n')
    ssh.chmod(0o755)
    return ssh.parent


class ScratchPi:
    def __init__(self, folder):
        self.root, self.tools, self._log = folder / "root", folder / "tools", folder / "log"
        self.write("boot/firmware/config.txt", "[pi4]\narm_boost=1\n")
        self.write("boot/firmware/cmdline.txt", "console=serial0,115200 rootwait\n")
        self.tools.mkdir()
        for name in HARMLESS.split():
            (self.tools / name).symlink_to(shutil.which(name))
        for name in f"{STAND_INS} {WATCHED}".split():
            (self.tools / name).symlink_to(Path(__file__).with_name("stand-in"))

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def read(self, path):
        return (self.root / path).read_text()

    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.root.rglob("*")}

    @property
    def calls(self):
        return self._log.read_text().replace(str(self.root), "").splitlines()

    def forget_calls(self):
        self._log.write_text("")

    def environment(self, **settings):
        return {
            "PATH": str(self.tools),
            "DESTDIR": str(self.root),
            "LOG": str(self._log),
            "PYTHON": sys.executable,
            "REAL_TOOLS": str(Path(shutil.which("mv")).parent),
            **{name.upper(): str(value) for name, value in settings.items()},
        }

    def run(self, program, *arguments, **settings):
        self.forget_calls()
        return subprocess.run(
            [program, *arguments],
            env=self.environment(**settings),
            capture_output=True,
            text=True,
            start_new_session=True,  # so that a power cut takes down this run and nothing else
        )

    def install(self, *arguments, **settings):
        return self.run(DEPLOY / "install.sh", *arguments, **settings)

    def automabox(self, *arguments, **settings):
        return self.run(self.root / "usr/local/bin/automabox", *arguments, **settings)


@pytest.fixture
def pi(tmp_path):
    if sys.platform != "linux":
        pytest.skip("the installer needs Linux's tools")
    return ScratchPi(tmp_path)


@pytest.fixture
def installed(pi):
    assert pi.install("--board", "waveshare-oled-hat").returncode == 0
    shutil.rmtree(pi.root / "run")  # as the reboot does
    return pi
