"""The table view: beside the card on a wide panel, under it on a tall one, or else by itself."""

from functools import lru_cache
from typing import TypeAlias

from firmware.panel import fonts
from firmware.panel.fonts import Font
from firmware.panel.layout import text
from firmware.panel.layout.marks import Fill, Frame, Text, right_aligned
from firmware.panel.layout.panels import Panel

Lines: TypeAlias = tuple[str, ...]
Row: TypeAlias = tuple[str, str, bool]
"""Its left and right parts, and whether it starts a line of the view."""

FONTS = "6x10", "5x8"
RULE = 5
MOST_AIR = 4


def rows_of(lines: Lines, font: Font, width: int) -> list[Row]:
    """What follows a tab is set against the right edge, on a row of its own if need be."""
    return [row for line in lines for row in _rows_of_line(line, font, width)]


@lru_cache(maxsize=64)
def _rows_of_line(line: str, font: Font, width: int) -> list[Row]:
    left, _, right = line.partition("\t")
    lefts, rights = text.wrap(left, font, width), text.wrap(right, font, width) if right else []
    rows = [(each, "", not number) for number, each in enumerate(lefts)]
    if len(rights) == 1 and text.fits(f"{lefts[-1]} {rights[0]}", font, width):
        return [*rows[:-1], (lefts[-1], rights[0], rows[-1][2])]
    return [*rows, *(("", each, False) for each in rights)]


def table_in(lines: Lines, left: int, top: int, width: int, height: int) -> Frame:
    sizes = [(font, rows_of(lines, font, width)) for font in map(fonts.load, FONTS)]
    fitting = [(font, rows) for font, rows in sizes if len(rows) * font.height <= height]
    font, rows = fitting[0] if fitting else sizes[-1]
    frame = Frame([], [], fits=bool(fitting))
    y, air = top, max(0, min(MOST_AIR, (height - len(rows) * font.height) // len(lines)))
    for number, (start, end, starts_a_line) in enumerate(rows[: height // font.height]):
        y += air if number and starts_a_line else 0
        frame.marks.append(Text(left, y, start, font))
        if end:
            frame.marks.append(right_aligned(left + width, y, end, font))
        frame.text.append(f"{start} {end}".strip())
        y += font.height
    return frame


@lru_cache(maxsize=4)
def card_size(lines: Lines, panel: Panel) -> tuple[int, int]:
    """What the table view leaves for the card."""
    if not (lines and panel.shows_table):
        return panel.width, panel.height
    if panel.table_width:
        return panel.width - panel.table_width, panel.height
    font = fonts.load(panel.table_under)
    needed = len(rows_of(lines, font, panel.width)) * font.height + RULE - 2
    return panel.width, panel.height - min(needed, panel.height // 2)


@lru_cache(maxsize=4)
def table_area(lines: Lines, panel: Panel) -> Frame:
    width, height = card_size(lines, panel)
    if panel.table_width:
        rule, left, top = Fill(width + 2, 0, 1, height), width + RULE, 0
    else:
        rule, left, top = Fill(0, height + 1, width, 1), 0, height + RULE - 2
    frame = table_in(lines, left, top, panel.width - left, panel.height - top)
    frame.marks.append(rule)
    return frame
