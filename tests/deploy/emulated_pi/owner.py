"""What the Pi's owner does: at a laptop, and at the box's keys."""

import base64
import io
import json
import re
import struct
import tarfile
from contextlib import closing, contextmanager, suppress
from shlex import quote
from tempfile import mkdtemp
from threading import Thread
from unittest.mock import patch

from firmware.cli import main
from firmware.device.build import build_device
from firmware.tools.install.ssh import LinkError, connected_to
from firmware.tools.key_presser import KeyPresser
from hal.boards import ADAFRUIT_OLED_BONNET as BOARD
from hal.protocols import Key
from simulator.box import VirtualBox
from simulator.printer import VirtualPrinter
from tests.deploy.conftest import DEPLOY
from tests.deploy.emulated_pi.card import PASSWORD, USER

ADDRESS = f"{USER}@emulated"
FLAGS = "--board", BOARD.name, "--printer", "usb"
BOOT_SECONDS = 900
PAD = {
    Key.DRAW: "kp_enter",
    Key.BACK: "backspace",
    Key.UP: "up",
    Key.DOWN: "down",
    Key.MENU: "kp_divide",
}


@contextmanager
def typing(password):
    with patch("firmware.tools.install.ssh.getpass", lambda prompt: password):
        yield


class Owner:
    def __init__(self, emulator, folder):
        self.emulator = emulator
        self._folder = folder

    def wait_for_boot(self):
        assert self.emulator.takes_ssh.wait(BOOT_SECONDS), "see console.log"

    def install(self, *flags, password=PASSWORD):
        with typing(password):
            return main(["install", ADDRESS, *flags])

    def run(self, command, sending=b""):
        """As root, in the owner's home."""
        with typing(PASSWORD), connected_to(ADDRESS) as pi:
            askpass = f"printf '#!/bin/sh\\necho {PASSWORD}\\n' >askpass; chmod +x askpass"
            as_root = f"SUDO_ASKPASS=./askpass sudo -A sh -ec {quote(command)}"
            return pi.output(f"{askpass}; {as_root}", sending)

    def run_under_the_unit(self, program):
        """What a Python program prints in the box's place, under all of the unit's restrictions."""
        unit = (DEPLOY / "automabox.service").read_text().replace("Type=notify", "Type=oneshot")
        unit = re.sub("(?m)^(Restart|RuntimeDirectory|WatchdogSec)=.*", "", unit)
        unit = unit.replace("bin/automabox run", f'bin/python -c "{program}"')
        start = "cat >/run/systemd/system/trial.service; systemctl start trial"
        return self.run(f"{start}; journalctl --unit trial", unit.encode())

    def journal(self):
        return self.run("journalctl --boot --output cat --unit automabox")

    def press(self, *keys):
        """QEMU's pins have no inputs, so the edges go into the pipe that lgpio reports them by."""
        for key in keys:
            up, down = (
                struct.pack("QBBBBI", 0, 0, BOARD.key_pins[key][0], n, 0, 0) for n in (1, 0)
            )
            pipe = "/run/automabox/.lgd-nfy0"
            edges = f"dd status=none bs=16 count=1 of={pipe}; sleep 0.1; cat >{pipe}; sleep 1"
            self.run(edges, up + down + up)

    def type(self, *keys):
        """On the USB keyboard's number pad, with a second of the Pi's own time for each."""
        for key in keys:
            self.emulator.move_key(PAD.get(key) or f"kp_{key}", True, False)
            self.run("sleep 1")

    def start_game(self, name):
        self.run(
            "systemctl stop automabox; "
            f"automabox sim --headless --game {name} --seed 1 --data-dir /var/lib/automabox; "
            "systemctl start automabox"
        )

    def steps(self):
        return json.loads(self.run("automabox export --game last"))["steps"]

    def slip(self):
        """The words that reach the far end of the USB cable after a press of PRINT."""
        self.run(": >/run/paper")
        self.press(Key.PRINT)
        self.run("timeout 120 sh -c 'until [ -s /run/paper ]; do sleep 1; done'; sleep 2")
        paper = VirtualPrinter(384)
        paper.send(self._bytes_from("cat /run/paper"))
        return " ".join(paper.text())

    def headline(self):
        with self._twin() as device:
            return device.navigator.session.view().prompt.headline.partition("\t")[0]

    def shut_down(self):
        keys = [Key.MENU]
        with self._twin() as device:
            device.tap(Key.MENU)
            presser = KeyPresser(device.navigator, lambda key: (keys.append(key), device.tap(key)))
            presser.choose("Shut down")
            presser.choose("Shut down")
        self.press(*keys[:-1])

        def last_press():
            with suppress(LinkError):
                self.press(keys[-1])

        # A Pi that halts before it has answered leaves ssh waiting on the serial line for ever.
        Thread(target=last_press, daemon=True).start()

    def _twin(self):
        """The emulated panel cannot be read, so a simulator shows what the Pi's saves lead to."""
        saves = mkdtemp(dir=self._folder)
        archive = io.BytesIO(self._bytes_from("tar -czf - -C /var/lib/automabox ."))
        with tarfile.open(fileobj=archive) as tar:
            tar.extractall(saves, filter="data")
        hardware = VirtualBox(BOARD).hardware
        return closing(build_device(hardware, self._folder / saves, power_off=lambda: None))

    def _bytes_from(self, command):
        return base64.b64decode(self.run(f"{command} | base64"))
