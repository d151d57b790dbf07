import os
from pathlib import Path

import pytest

from firmware.tools.install import ssh
from tests.deploy.conftest import ssh_with
from tests.deploy.emulated_pi.machine import Emulator
from tests.deploy.emulated_pi.owner import BOOT_SECONDS, Owner

PATIENT = "ConnectTimeout=90", "ServerAliveInterval=0"


@pytest.fixture(scope="module")
def owner(request, tmp_path_factory):
    """Each module is one story, with a Pi of its own. Its tests are the steps, in order."""
    if not (cache := request.config.getoption("--emulated-pi")):
        pytest.skip("needs --emulated-pi DIR")
    work = Path(cache, request.path.stem).absolute()
    work.mkdir(parents=True, exist_ok=True)
    emulator, laptop = Emulator(work.parent, work), tmp_path_factory.mktemp("laptop")
    # The connection is shared, since each new one takes the emulated Pi many seconds.
    settings = (
        f"HostName 127.0.0.1\nPort {emulator.port}\nPubkeyAuthentication no\n"
        f"ControlMaster auto\nControlPath {laptop}/link\nControlPersist yes\n"
    )
    run_ssh = ssh.Remote._ssh

    def once_it_listens(*arguments, **options):
        """A serial line cannot refuse a client, and one that came too early would hang on it."""
        assert emulator.takes_ssh.wait(BOOT_SECONDS), "see console.log"
        return run_ssh(*arguments, **options)

    emulator.switch_on()
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PATH", str(ssh_with(settings, laptop)), prepend=os.pathsep)
            patch.setattr("firmware.tools.install.REBOOT_SECONDS", BOOT_SECONDS)
            patch.setattr(ssh, "OPTIONS", (*PATIENT, *ssh.OPTIONS))  # the first value counts
            patch.setattr(ssh.Remote, "_ssh", once_it_listens)
            owner = Owner(emulator, laptop)
            owner.wait_for_boot()
            yield owner
    finally:
        emulator.pull_the_plug()
