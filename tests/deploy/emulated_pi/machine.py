"""Runs the emulator. It has no network. One port on loopback leads to its sshd."""

import json
import socket
import subprocess
from pathlib import Path
from threading import Event, Thread

from tests.deploy.emulated_pi.card import build_card
from tests.deploy.emulated_pi.debian import unpack
from tests.deploy.emulated_pi.kernel import build_kernel

RESTARTING = b"reboot: Restarting system"
HALTED = (b"reboot: Power down", b"reboot: System halted", b"reboot: Power off not available")


class Emulator:
    def __init__(self, cache: Path, work: Path):
        """`cache` keeps what is downloaded. `work` gets this Pi's card and console.log."""
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.boots = 0
        self.takes_ssh, self.halted = Event(), Event()
        self._console = work / "console.log"
        self._control = work / "qmp"
        # Bookworm's QEMU has no SPI or I2C. Trixie's brings its own C library, and runs by it.
        usr = unpack(cache / "qemu", "trixie", "amd64", "qemu-system-arm") / "usr"
        libraries = usr / "lib/x86_64-linux-gnu"
        self._console.write_text("")
        self._command = [
            *(libraries / "ld-linux-x86-64.so.2", "--library-path", libraries),
            *(usr / "bin/qemu-system-aarch64", "-M", "raspi3b", *build_kernel(cache, work)),
            *("-icount", "shift=0"),  # its clock follows its work, so a busy host is no time-out
            *("-drive", f"file={build_card(cache, work)},if=none,id=card,format=raw,cache=unsafe"),
            *("-device", "usb-storage,drive=card"),  # QEMU's SD slot moves one word at a time
            *("-device", "ssd0303,bus=i2c-bus.1,address=0x3c"),  # it answers as the bonnet would
            *("-serial", f"tcp:127.0.0.1:{self.port},server=on,wait=off,nodelay=on"),
            *("-serial", "stdio", "-display", "none"),
            *("-qmp", f"unix:{self._control},server=on,wait=off"),
        ]

    def switch_on(self):
        self.boots += 1
        self.takes_ssh.clear()
        self._qemu = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        Thread(target=self._watch_console, daemon=True).start()

    def pull_the_plug(self):
        self._qemu.terminate()
        self._qemu.wait()

    def plug_in_the_keyboard(self):
        self._tell_qemu("device_add", driver="usb-kbd", id="keyboard")

    def pull_out_the_keyboard(self):
        self._tell_qemu("device_del", id="keyboard")

    def move_key(self, name, *edges):
        """Each edge is True for down. `name` is QEMU's, such as `kp_enter`."""
        key = {"type": "qcode", "data": name}
        events = [{"type": "key", "data": {"down": down, "key": key}} for down in edges]
        self._tell_qemu("input-send-event", events=events)

    def _tell_qemu(self, command, **arguments):
        with socket.socket(socket.AF_UNIX) as line:
            line.connect(str(self._control))
            answers = (each for each in map(json.loads, line.makefile()) if "event" not in each)
            next(answers)  # its greeting
            for name, given in ("qmp_capabilities", {}), (command, arguments):
                line.sendall(json.dumps({"execute": name, "arguments": given}).encode())
                assert "return" in (answer := next(answers)), answer

    def _watch_console(self):
        """The kernel has no driver here to reset the board with, so its last words stand in."""
        with self._qemu as qemu, self._console.open("ab", buffering=0) as log:
            for line in qemu.stdout:
                log.write(line)
                if RESTARTING in line:
                    self.pull_the_plug()
                    self.switch_on()
                elif b"The line takes ssh." in line:
                    self.takes_ssh.set()
                elif any(words in line for words in HALTED):
                    self.halted.set()
