"""The pairing code on each panel and on paper, read back module by module."""

import pytest
import segno
from PIL import ImageChops

from firmware.panel.canvas import paint
from firmware.panel.layout.panels import panel_for
from firmware.panel.layout.qr import QUIET_MODULES, qr_beside
from hal.boards import BOARDS
from simulator.box import VirtualBox

HOST = "192.168.100.200:8080"
LONGEST = f"http://{HOST}/P/WMWMWM"


def assert_holds(picture, content):
    """`picture` is as the eye sees it, with no dark mark but the code."""
    rows = [list(row) for row in segno.make_qr(["http", content[4:]]).matrix]
    assert len(rows) <= 25
    left, top, right, bottom = ImageChops.invert(picture.convert("L")).getbbox()
    zoom = (right - left) // len(rows)
    modules = [
        [int(not picture.getpixel((x, y))) for x in range(left, right, zoom)]
        for y in range(top, bottom, zoom)
    ]
    assert modules == rows
    assert zoom >= 2
    assert min(left, top, picture.width - right, picture.height - bottom) >= QUIET_MODULES * zoom


@pytest.mark.parametrize("size", sorted({board.size for board in BOARDS.values()}))
def test_the_longest_address_fits_every_panel(size):
    lines = ["Scan, or open", HOST, "and type"]
    frame = qr_beside(LONGEST, lines, "WMWMWM", panel_for(*size), ink_is_light=True)
    lit = frame.marks[0]
    square = lit.x, lit.y, lit.x + lit.width, lit.y + lit.height
    assert_holds(paint(frame.marks, *size).crop(square), LONGEST)
    assert frame.fits
    assert all(any(number in row for row in frame.text) for number in ("100", "200", "8080"))
    assert frame.text[-1] == "WMWMWM"


def test_the_code_is_printed(boxes, monkeypatch):
    hardware, slips = VirtualBox(next(iter(BOARDS.values()))).hardware, []
    monkeypatch.setattr(hardware.printer, "print", slips.append)
    box = boxes(hardware=hardware)
    box.choose("Settings", "Phone", "Print the code")
    box.call(box.device.settle)
    tallest = max(slips[0], key=lambda strip: strip.height)
    left = (tallest.width - tallest.height) // 2
    code = tallest.crop((left, 0, left + tallest.height, tallest.height))
    assert_holds(ImageChops.invert(code.convert("L")), box.address.upper())
