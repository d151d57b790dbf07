"""Number pads, pedals and presenters, through evdev, which is loaded once one is plugged in."""

import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from select import select
from threading import Thread
from typing import Any

from hal.protocols import UsbKey

BUSES = ("0003", "0005")
"""USB and Bluetooth. A Pi's own power button and HDMI remote are left to the system."""
NETLINK_UEVENTS, FROM_UDEV = 15, 2
EV_SYN, EV_KEY, SYN_DROPPED = 0, 1, 3
UP, DOWN = 0, 1
KEY_1, KEY_KP1 = 2, 79


def udev_news() -> socket.socket:
    """It can be read whenever udev has set up a device, its permissions included."""
    assert sys.platform == "linux"
    news = socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, NETLINK_UEVENTS)
    news.bind((0, FROM_UDEV))
    return news


def plugged_in(inputs: Path) -> dict[str, str]:
    """Each device's own name, by that of its node. `inputs` is /sys/class/input."""
    found = {}
    for node in sorted(inputs.glob("event*")):
        with suppress(OSError):  # it has just been pulled out
            if (node / "device/id/bustype").read_text().strip() in BUSES:
                found[node.name] = (node / "device/name").read_text("utf-8", "replace").strip()
    return found


class _Device:
    """Grabbed, so that nothing else hears its keys, and least of all the login console."""

    def __init__(self, node: Path) -> None:
        import evdev

        self._names = evdev.ecodes.keys
        self._input = evdev.InputDevice(str(node))
        try:
            self._input.grab()
            self.has_digits = bool({KEY_1, KEY_KP1} & {*self._input.capabilities().get(EV_KEY, ())})
        except OSError:
            self._input.close()
            raise
        self.identity = f"{self._input.info.vendor:04x}:{self._input.info.product:04x}"
        self._down: set[UsbKey] = set()

    def fileno(self) -> int:
        return int(self._input.fd)

    def read(self, report: Callable[[UsbKey, bool], None]) -> None:
        """The kernel's repeats are left out, since the box makes its own."""
        for event in self._input.read():
            if (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                self.let_go(report)
            elif event.type == EV_KEY and event.value in (UP, DOWN):
                key = UsbKey(self.identity, _first(self._names.get(event.code, str(event.code))))
                (self._down.add if event.value == DOWN else self._down.discard)(key)
                report(key, event.value == DOWN)

    def let_go(self, report: Callable[[UsbKey, bool], None]) -> None:
        while self._down:
            report(self._down.pop(), False)

    def close(self) -> None:
        with suppress(OSError):
            self._input.close()


def _first(names: Any) -> str:
    """A code can have several names."""
    return names if isinstance(names, str) else str(names[0])


class EvdevKeys:
    """Its thread sleeps until a key moves or something is plugged in."""

    def __init__(self, inputs: Path, nodes: Path, open_news: Callable[[], socket.socket]) -> None:
        self._inputs = inputs
        self._nodes = nodes
        self._open_news = open_news
        self._devices: dict[str, _Device] = {}
        self._stop, self._stopped = socket.socketpair()

    def listen(
        self,
        when_changed: Callable[[UsbKey, bool], None],
        when_plugged: Callable[[frozenset[str]], None],
    ) -> None:
        self._when_changed, self._when_plugged = when_changed, when_plugged
        Thread(target=self._watch, name="usb keys", daemon=True).start()

    def close(self) -> None:
        self._stop.close()

    def _watch(self) -> None:
        with closing(self._open_news()) as news, self._stopped:
            self._look_for_devices()
            while True:
                waiting: list[Any] = [self._stopped, news, *self._devices.values()]
                ready = select(waiting, [], [])[0]
                if self._stopped in ready:
                    break
                for name in [name for name, device in self._devices.items() if device in ready]:
                    self._read(name)
                if news in ready:
                    with suppress(OSError):  # more news than the socket holds
                        news.recv(1)
                    self._look_for_devices()
        for device in self._devices.values():
            device.close()

    def _read(self, name: str) -> None:
        try:
            self._devices[name].read(self._when_changed)
        except BlockingIOError:
            pass
        except OSError:
            device = self._devices.pop(name)
            device.let_go(self._when_changed)
            device.close()
            self._tell_of_devices()

    def _look_for_devices(self) -> None:
        """One that cannot be opened yet is tried again at udev's next news."""
        for name in plugged_in(self._inputs).keys() - self._devices.keys():
            with suppress(OSError):
                self._devices[name] = _Device(self._nodes / name)
                self._tell_of_devices()

    def _tell_of_devices(self) -> None:
        devices = self._devices.values()
        self._when_plugged(frozenset(each.identity for each in devices if each.has_digits))
