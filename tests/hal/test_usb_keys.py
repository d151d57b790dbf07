"""The watcher of USB keys, over a stand-in for evdev. The emulated Pi has the real one."""

import errno
import shutil
import socket
import sys
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from hal.protocols import UsbKey
from hal.usb_keys import EvdevKeys

ONE, PAD = UsbKey("04d9:1203", "KEY_KP1"), frozenset({"04d9:1203"})


class Input:
    """Each event is three bytes on a socket: its type, code and value."""

    info = SimpleNamespace(vendor=0x04D9, product=0x1203)

    def __init__(self):
        self.cable, self._port = socket.socketpair()
        self.fd, self.close, self.grabbed = self._port.fileno(), self._port.close, False

    def grab(self):
        self.grabbed = True

    def capabilities(self):
        return {1: [79]}

    def read(self):
        if not (event := self._port.recv(3)):
            raise OSError(errno.ENODEV, "No such device")
        yield SimpleNamespace(type=event[0], code=event[1], value=event[2])


class Usb:
    def __init__(self, folder):
        self.folder, self.inputs, self._heard = folder, {}, SimpleQueue()
        self.udev, news = socket.socketpair()
        self.keys = EvdevKeys(folder, folder, lambda: news)

    def listen(self):
        self.keys.listen(lambda *edge: self._heard.put(edge), self._heard.put)

    def plug_in(self, name, bus="0003"):
        self.inputs[str(self.folder / name)] = device = Input()
        (self.folder / name / "device/id").mkdir(parents=True)
        (self.folder / name / "device/id/bustype").write_text(f"{bus}\n")
        (self.folder / name / "device/name").write_text("Pad\n")
        self.udev.send(b".")
        return device

    def heard(self, count):
        return [self._heard.get(timeout=10) for _ in range(count)]


@pytest.fixture
def usb(tmp_path, monkeypatch):
    usb, names = Usb(tmp_path), SimpleNamespace(keys={79: "KEY_KP1"})
    evdev = SimpleNamespace(InputDevice=usb.inputs.__getitem__, ecodes=names)
    monkeypatch.setitem(sys.modules, "evdev", evdev)
    yield usb
    usb.keys.close()


def test_a_pad_is_grabbed_and_its_repeats_ignored_but_the_power_button_is_left(usb):
    power, pad = usb.plug_in("event0", bus="0019"), usb.plug_in("event1")
    usb.listen()
    pad.cable.send(bytes([1, 79, 1, 1, 79, 2, 1, 79, 0]))
    assert usb.heard(3) == [PAD, (ONE, True), (ONE, False)]
    assert (pad.grabbed, power.grabbed) == (True, False)


def test_pulled_out_in_mid_press_its_key_comes_up_and_it_is_found_again(usb):
    usb.listen()
    pad = usb.plug_in("event0")
    pad.cable.send(bytes([1, 79, 1]))
    assert usb.heard(2) == [PAD, (ONE, True)]
    shutil.rmtree(usb.folder / "event0")
    pad.cable.close()
    assert usb.heard(2) == [(ONE, False), frozenset()]
    usb.plug_in("event0")
    assert usb.heard(1) == [PAD]


def test_no_key_stays_down_once_the_kernel_has_dropped_events(usb):
    usb.plug_in("event0").cable.send(bytes([1, 79, 1, 0, 3, 0]))
    usb.listen()
    assert usb.heard(3)[1:] == [(ONE, True), (ONE, False)]
