"""A card's other replies as numbered buttons, on a panel that has room for them."""

from collections.abc import Sequence
from typing import NamedTuple

from firmware.panel.layout import text
from firmware.panel.layout.lists import Entry
from firmware.panel.layout.marks import Fill, Icon, Mark, Piece, Text, centred_in, outline
from firmware.panel.layout.panels import Style, pitch

GAP = 2


class Button(NamedTuple):
    number: int
    entry: Entry
    x: int
    width: int


def row_height(style: Style) -> int:
    return pitch(style.small) + 2 + GAP + style.bar // 20


def in_rows(entries: Sequence[Entry], style: Style, width: int) -> list[list[Button]]:
    """Two to a row where both fit. It stops at the first that no row can hold."""
    rows: list[list[Button]] = []
    left = 0
    for number, entry in enumerate(entries, 1):
        if (needed := _width_of(number, entry, style)) > width:
            break
        if left and left + GAP + needed <= width:
            split = max(left, min((width - GAP) // 2, width - GAP - needed))
            first = rows[-1][0]._replace(width=split)
            rows[-1], left = [first, Button(number, entry, split + GAP, width - split - GAP)], 0
        else:
            rows.append([Button(number, entry, 0, width)])
            left = needed
    return rows


def drawn(row: Sequence[Button], selected: int, style: Style) -> Piece:
    font, height, marks = style.small, row_height(style) - GAP, list[Mark]()
    y = centred_in(height, font)
    for number, entry, x, width in row:
        shape = x, 0, width, height
        marks += [Fill(*shape, 3)] if number == selected else outline(*shape, 1, 3)
        marks.append(Text(x := x + 3, y, f"{number} ", font))
        x += font.width(f"{number} ")
        if entry.icon:
            size = min(style.icon, height - 4)
            marks.append(Icon(x, (height - size) // 2, entry.icon, size))
            x += size + 2
        marks.append(Text(x, y, _label(entry), font))
    return Piece(marks, [_label(button.entry) for button in row], height + GAP)


def _label(entry: Entry) -> str:
    return text.one_row(f"{entry.label} {entry.value}")


def _width_of(number: int, entry: Entry, style: Style) -> int:
    return 6 + style.small.width(f"{number} {_label(entry)}") + (style.icon + 2) * bool(entry.icon)
