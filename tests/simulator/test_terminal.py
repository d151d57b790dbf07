import re

import pytest
from PIL import Image

from hal.protocols import TextLine
from simulator.panel import Glass
from simulator.terminal.console import key_names
from simulator.terminal.view import View, braille, half_blocks

GLASS = Glass(Image.new("1", (128, 64), 1), dimmed=False)
ROLL = [TextLine(f"line {number}") for number in range(50)]


def shown(view, columns, rows, roll=ROLL):
    lines = view.lines(GLASS, ["QUARRY", "Next"], roll, columns, rows)
    return [re.sub(r"\x1b\[[0-9;]*m", "", line) for line in lines]


def test_pixels_as_characters():
    diagonal = Image.new("1", (4, 4))
    for step in range(4):
        diagonal.putpixel((step, step), 1)
    assert half_blocks(diagonal) == ["▀▄  ", "  ▀▄"]
    assert braille(diagonal) == ["⠑⢄"]


@pytest.mark.parametrize(
    ("columns", "rows", "pixels"),
    [(80, 24, "⣿" * 64), (120, 30, "⣿" * 64), (130, 40, "█" * 128), (200, 50, "█" * 128)],
)
def test_the_panel_and_the_newest_paper_fit_the_terminal(columns, rows, pixels):
    lines = shown(View(384), columns, rows)
    assert len(lines) == rows
    assert max(map(len, lines)) <= columns
    assert lines[1].startswith(f"│{pixels}│")
    assert "line 49" in lines[-3]


def test_a_small_panel_is_spelled_out_below():
    assert shown(View(384), 80, 24)[18].strip() == "QUARRY · Next"


def test_a_tiny_terminal_says_what_it_needs():
    assert shown(View(384), 40, 10)[0] == "Enlarge the terminal to 66 x 20 to see the panel."


def test_the_paper_scrolls_as_far_as_its_start_and_returns_for_a_new_slip():
    view = View(384)
    view.paper_only = True
    assert shown(view, 80, 24)[0].strip() == "line 28"
    view.scroll(100)
    assert shown(view, 80, 24)[0].strip() == "line 0"
    assert shown(view, 80, 24, [*ROLL, TextLine("new")])[-3].strip() == "new"


@pytest.mark.parametrize(
    "typed", [" \n\x1b[A\x1bOB\x7f\x1b[5~M\x04", " \r\xe0H\x00P\x08\xe0Im\x03"], ids=["posix", "nt"]
)
def test_keystrokes_that_arrive_together(typed):
    assert key_names(typed) == ["space", "return", "up", "down", "backspace", "page up", "m", "q"]


def test_an_unknown_sequence_is_not_taken_for_escape_and_a_letter():
    assert key_names("\x1bOP\x1b") == ["\x1bop", "escape"]
