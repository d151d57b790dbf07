"""The front end for scripts: a line in, a line of JSON out."""

import json
import sys
from collections.abc import Iterable, Iterator
from math import inf
from threading import Thread
from typing import TYPE_CHECKING

from firmware.errors import UserError, unknown
from firmware.menus.report import report
from hal.protocols import Digit, Key
from simulator.box import FAULTS, VirtualBox

if TYPE_CHECKING:
    from firmware.device.device import Device


def still_clock() -> float:
    """A script gets the same answers however slowly it runs."""
    return 0.0


def play(device: "Device", box: VirtualBox, lines: Iterable[str]) -> None:
    _report(device)
    unread = iter(lines)
    while (line := _next_line(unread, device)) is not None:
        try:
            _obey(line, device, box)
        except UserError as error:
            print(f"automabox: {error}", file=sys.stderr, flush=True)
        _report(device)


def _next_line(lines: Iterator[str], device: "Device") -> str | None:
    """While the phone page is on, the box goes on working as it waits."""
    if not (device.page and device.page.site):
        return next(lines, None)
    read: list[str | None] = []

    def read_line() -> None:
        line = next(lines, None)
        device.loop.post(lambda: read.append(line))

    Thread(target=read_line, daemon=True).start()
    while not read:
        device.loop.pump(inf)
    return read[0]


def _obey(line: str, device: "Device", box: VirtualBox) -> None:
    match line.lower().split():
        case []:
            pass
        case ["fault", *name]:
            box.inject(" ".join(name))
        case [word] if word in list(Key):
            device.tap(Key(word))
        case [word] if word in list(Digit):
            box.usb_keys.plug_in_the_pad()
            device.loop.pump()
            device.tap(Digit(word))
        case _:
            faults = [f"fault {name}" for name in FAULTS]
            raise unknown("input", line.strip(), [*Key, *faults, *Digit])


def _report(device: "Device") -> None:
    device.settle()
    line = report(device.navigator)
    if device.page and (address := device.page.pairing_address()):
        line["phone"] = address
    print(json.dumps(line), flush=True)
    device.navigator.sound.played.clear()
