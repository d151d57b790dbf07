"""A sheet of screens for each game and panel. Look at them after `--approve`."""

from pathlib import Path

import pytest
from PIL import Image

from firmware.panel.canvas import paint
from firmware.tools.autoplay import play_on
from games import BUILT_IN
from simulator.testing import PANEL_SIZES, Screens

APPROVED = Path(__file__).parent / "approved"
COLUMNS, ROWS, GAP = 4, 3, 4


def sheet_of(name, size):
    screens, frames = Screens(name, size=size), {}

    def press(key):
        frames.setdefault(screens.play.run.prompt.topic, screens.navigator.frame)
        screens.navigator.press(key)

    play_on(screens.navigator, 1, press)
    chosen = [*list(frames.values())[: COLUMNS * ROWS - 2], screens.navigator.frame]
    chosen.append(screens.press("menu").navigator.frame)
    width, height = size[0] + GAP, size[1] + GAP
    sheet = Image.new("1", (COLUMNS * width + GAP, -(-len(chosen) // COLUMNS) * height + GAP), 1)
    for index, frame in enumerate(chosen):
        corner = GAP + index % COLUMNS * width, GAP + index // COLUMNS * height
        sheet.paste(paint(frame.marks, *size), corner)
    return sheet


@pytest.mark.parametrize("size", PANEL_SIZES, ids=str)
@pytest.mark.parametrize("name", BUILT_IN)
def test_the_screens_look_as_approved(name, size, request):
    sheet, file = sheet_of(name, size), APPROVED / f"{name}-{size[0]}x{size[1]}.png"
    if request.config.getoption("--approve"):
        APPROVED.mkdir(exist_ok=True)
        sheet.save(file, optimize=True)
    with Image.open(file) as approved:
        same = approved.tobytes() == sheet.tobytes()
    assert same, f"{file.name} has changed: if that is meant, run the tests with --approve"
