"""The front end for where there is no desktop."""

import shutil
from typing import TYPE_CHECKING

from simulator import bindings
from simulator.box import VirtualBox
from simulator.terminal.console import open_console
from simulator.terminal.view import View

if TYPE_CHECKING:
    from firmware.device.device import Device

TICK_SECONDS = 0.03


def play(device: "Device", box: VirtualBox) -> None:
    view = View(box.printer.dots, epaper=box.board.is_epaper)
    drawn, looked = None, device.loop.clock()
    box.usb_keys.plug_in_the_pad()
    with open_console() as console:
        while device.loop.running:
            device.loop.pump()
            wanted = glass, roll, size = box.glass, box.printer.roll, shutil.get_terminal_size()
            if wanted != drawn:
                text = device.navigator.frame.text
                view.faults = box.faults
                console.draw(view.lines(glass, text, roll, size.columns, size.lines))
                drawn = wanted
            names = console.read_keys(TICK_SECONDS)
            between = looked, (looked := device.loop.clock())
            for name in names:
                if name == bindings.QUIT:
                    return
                if key := bindings.KEYS.get(name) or bindings.DIGITS.get(name):
                    device.tap(key, between)  # a terminal reports no releases
                    view.paper_only = False
                elif name in bindings.PAD_KEYS:
                    box.usb_keys.tap(bindings.PAD_KEYS[name])
                elif name in bindings.FAULTS:
                    box.inject(bindings.FAULTS[name])
                elif name in bindings.PAPER_SCROLL:
                    view.scroll(bindings.PAPER_SCROLL[name])
                elif name == "tab":
                    view.paper_only = not view.paper_only
                drawn = None
