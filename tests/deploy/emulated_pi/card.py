"""The SD card: Debian Bookworm, with stand-ins for what Raspberry Pi OS adds to it."""

import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

from tests.deploy.conftest import DEPLOY
from tests.deploy.emulated_pi.debian import output_of, unpack

USER, PASSWORD = "pi", "only in the emulator"
SYSTEM = "?essential systemd-sysv udev dbus sudo passwd mawk openssh-server"
GROUPS = "gpio", "i2c", "spi", "input"
PAM = {"auth": "pam_unix.so", "account": "pam_unix.so", "session": "pam_unix.so"}
FILES = {
    "boot/firmware/config.txt": "",
    "boot/firmware/cmdline.txt": "console=serial0,115200 rootwait\n",
    "etc/default/locale": "",
    "etc/environment": "",
    "etc/hostname": "raspberrypi\n",
    "etc/hosts": "127.0.0.1 localhost raspberrypi\n",
    "etc/machine-id": "0123456789abcdef0123456789abcdef\n",
    "etc/nsswitch.conf": "passwd: files\ngroup: files\nshadow: files\nhosts: files\n",
    "etc/pam.d/common-password": "",
    "etc/pam.d/common-session-noninteractive": "session required pam_unix.so\n",
    **{f"etc/pam.d/common-{kind}": f"{kind} required {module}\n" for kind, module in PAM.items()},
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /wheels\n",
    "etc/ssh/sshd_config": "UsePAM yes\nKbdInteractiveAuthentication no\nLoginGraceTime 0\n",
    "etc/sudoers.d/pi": f"{USER} ALL=(ALL) ALL\n",
    "etc/udev/rules.d/99-pi.rules": (
        'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"\n'
        'SUBSYSTEM=="i2c-dev", GROUP="i2c", MODE="0660"\n'
        'SUBSYSTEM=="spidev", GROUP="spi", MODE="0660"\n'
    ),
    "etc/systemd/system/paper.service": (
        "[Service]\nExecStart=/bin/cat /dev/g_printer0\nStandardOutput=append:/run/paper\n"
    ),
    "etc/systemd/system/ssh-line.service": (
        "[Unit]\nAfter=systemd-user-sessions.service\n"
        "[Service]\nExecStart=/usr/bin/python3 /usr/local/ssh_line.py\nRuntimeDirectory=sshd\n"
    ),
    "usr/local/ssh_line.py": Path(__file__).with_name("ssh_line.py").read_text(),
    "usr/bin/raspi-config": (
        '#!/bin/sh\ncd /boot/firmware\ngrep -qx "# $*" config.txt || echo "# $*" >>config.txt\n'
    ),
}
LINKS = {
    "usr/bin/awk": "mawk",
    "etc/systemd/system/multi-user.target.wants/ssh-line.service": "../ssh-line.service",
    "etc/systemd/system/multi-user.target.wants/paper.service": "../paper.service",
    "etc/systemd/system/serial-getty@.service": "/dev/null",
    "etc/systemd/system/getty@.service": "/dev/null",
    "etc/systemd/system/systemd-hwdb-update.service": "/dev/null",  # minutes, when emulated
    "etc/systemd/system/ldconfig.service": "/dev/null",
    "etc/systemd/system/systemd-journal-catalog-update.service": "/dev/null",
}


def build_card(cache: Path, work: Path):
    installer = (DEPLOY / "install.sh").read_text()
    wanted = re.search('PACKAGES="([^"]*)"', installer)[1].split()
    wanted.remove("python3-lgpio")  # it is in Raspberry Pi's archive only
    debian = unpack(cache / "bookworm", "bookworm", "arm64", " ".join([SYSTEM, *wanted]))
    root = work / "root"
    shutil.rmtree(root, ignore_errors=True)
    output_of("cp", "-a", debian, root)
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    (root / "usr/bin/raspi-config").chmod(0o755)
    for name, target in LINKS.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).symlink_to(target)
    _add_users(root)
    output_of("ssh-keygen", "-qN", "", "-t", "ed25519", "-f", root / "etc/ssh/ssh_host_ed25519_key")
    _add_python(work, root)
    card = work / "card.img"
    card.unlink(missing_ok=True)
    output_of("mke2fs", "-q", "-t", "ext4", "-d", root, card, "2G")
    shutil.rmtree(root)
    return card


def _add_users(root):
    def add(name, text):
        master = root / f"usr/share/base-passwd/{name}.master"
        (root / "etc" / name).write_text(master.read_text() + text)

    hashed = output_of("openssl", "passwd", "-1", PASSWORD).strip()
    add(
        "passwd",
        f"{USER}:{hashed}:1000:100::/home/{USER}:/bin/bash\n"
        "sshd:*:900:65534::/run/sshd:/usr/sbin/nologin\n",
    )
    add("group", "".join(f"{name}:*:{900 + n}:\n" for n, name in enumerate(GROUPS)))
    (root / "home" / USER).mkdir()
    shutil.chown(root / "home" / USER, 1000, 100)


def _add_python(work, root):
    """What apt and the package index would give. Of the index, only what needs no compiler."""
    packages = root / "usr/lib/python3/dist-packages"
    _download(work / "lgpio", "manylinux_2_34_aarch64", "lgpio")
    with zipfile.ZipFile(next((work / "lgpio").iterdir())) as wheel:
        wheel.extractall(packages)
    status = (root / "status").read_text() + (
        "Package: python3-lgpio\nStatus: install ok installed\nVersion: 0\nArchitecture: arm64\n"
        "Maintainer: nobody\nDescription: from the package index\n"
    )
    for folder in "info", "updates", "triggers":
        (root / "var/lib/dpkg" / folder).mkdir(parents=True, exist_ok=True)
    (root / "var/lib/dpkg/status").write_text(status)

    from_apt = {each.name.split("-")[0].lower() for each in packages.glob("*-info")}
    plan = _pip("install", "--dry-run", "-I", "--report=-", DEPLOY.parent, "hatchling")
    names = {each["metadata"]["name"].lower() for each in json.loads(plan)["install"]}
    _download(root / "wheels", "any", *names - from_apt - {"automa-box", "pygame-ce"})
    if sys.version_info[:2] == (3, 11):  # Bookworm's; else the Pi compiles as it goes, slowly
        libraries = root / "usr/lib/python3.11", packages
        output_of(sys.executable, "-m", "compileall", "-qq", "-s", root, "-p", "/", *libraries)


def _download(folder, platform, *names):
    wheels = "--no-deps", "--only-binary=:all:", "--python-version=3.11", f"--platform={platform}"
    _pip("download", *wheels, "--dest", folder, *names)


def _pip(*arguments):
    return output_of(sys.executable, "-m", "pip", "--quiet", *arguments)
