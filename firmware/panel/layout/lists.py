"""A scrolling list: menus, picks, a card's replies and rows of numbers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from firmware.panel import icons
from firmware.panel.layout import keycaps
from firmware.panel.layout.marks import (
    Fill,
    Frame,
    Icon,
    Mark,
    Piece,
    Text,
    outline,
    shifted,
    stacked,
)
from firmware.panel.layout.panels import Style, pitch
from firmware.panel.layout.rows import paragraph, with_icon

SCROLLBAR = 4
NEARBY = 20
"""Entries on each side of the cursor whose details decide how much room details get."""


class Entry(NamedTuple):
    label: str
    value: str = ""
    detail: str = ""
    icon: str = ""
    group: str = ""
    ticked: bool | None = None

    @classmethod
    def of(cls, reply: Any, ticked: bool | None = None) -> "Entry":
        """From any kind of reply or choice."""
        label, _, value = reply.label.partition("\t")
        return cls(label, value, getattr(reply, "detail", ""), reply.icon, reply.group, ticked)


class Listing(NamedTuple):
    entries: Sequence[Entry]
    cursor: int
    highlight: str = "row"
    """The whole `row`, only its `value`, or only its `icon`, which is quicker to send."""
    digits: Sequence[str] = ()
    """The number pad's key for each entry, if there is a pad."""


def row_pitch(style: Style) -> int:
    return max(pitch(style.body), style.icon) + (2 if style.bar else 0)


def detail_under(listing: Listing, style: Style, width: int, usual_room: int) -> Piece:
    """As tall as its neighbours' within `usual_room`, so that the rows above it hold still."""
    entries, cursor = listing.entries, listing.cursor
    if not entries[cursor].detail:
        return Piece()
    nearby = entries[max(0, cursor - NEARBY) : cursor + NEARBY]
    tallest = max(_detail(each.detail, style, width).height for each in nearby)
    own = _detail(entries[cursor].detail, style, width)
    return own._replace(height=max(own.height, min(tallest, usual_room)))


def entry_height(listing: Listing, style: Style, width: int) -> int:
    return _entry_at(listing, listing.cursor, style, width).height


def lay_out(listing: Listing, style: Style, width: int, height: int) -> Frame:
    """The cursor stays near the middle, so that the next entry each way is in view."""
    entries, cursor = listing.entries, listing.cursor
    shown = {cursor: _entry_at(listing, cursor, style, width)}
    room = height - shown[cursor].height
    for distance in range(1, height // pitch(style.body) + 1):
        for index, neighbour in (cursor + distance, -1), (cursor - distance, 1):
            if 0 <= index < len(entries) and index + neighbour in shown:
                piece = _entry_at(listing, index, style, width)
                if piece.height <= room:
                    shown[index], room = piece, room - piece.height
    frame = stacked(shown[index] for index in sorted(shown)).at(0, 0)
    if len(shown) < len(entries):
        thumb = max(4, (height - 2) * len(shown) // len(entries))
        y = 1 + (height - 2 - thumb) * min(shown) // (len(entries) - len(shown))
        frame.marks.append(Fill(width - 2, y, 2, thumb))
    return frame._replace(fits=room >= 0)


def tiles(listing: Listing, style: Style, width: int, height: int) -> Piece:
    """A few numbers side by side, each under its icon."""
    font, step = style.bold, width // len(listing.entries)
    height = min(height, 2 * step)
    size = min(step - 10, height - font.height - 8)
    size = size if size >= icons.SMALLEST_FROM_THE_FONT else icons.SMALL
    top = (height - size - font.height - 2) // 2 + 1
    marks: list[Mark] = []
    for index, entry in enumerate(listing.entries):
        x, across = index * step, step - 2
        shape = x, 0, across, height
        marks += [Fill(*shape, 3)] if index == listing.cursor else outline(*shape, 1, 3)
        marks.append(Icon(x + (across - size) // 2, top, entry.icon, size))
        left = x + (across - font.width(entry.value) + 1) // 2
        marks.append(Text(left, top + size + 2, entry.value, font))
    return Piece(marks, [f"{entry.label} {entry.value}" for entry in listing.entries], height)


def _entry_at(listing: Listing, index: int, style: Style, width: int) -> Piece:
    entry = listing.entries[index]
    highlight = listing.highlight if index == listing.cursor else ""
    nearby = listing.entries[max(0, index - NEARBY) : index + NEARBY]
    is_indented = listing.highlight == "icon" or any(each.icon for each in nearby)
    if listing.digits:
        font, digit = style.body, listing.digits[index]
        piece = _entry(entry, highlight, is_indented, style, width - keycaps.cap_width(font))
        top = (row_pitch(style) - pitch(font) + 1) // 2
        piece = keycaps.beside(digit, piece, font, top)
    else:
        piece = _entry(entry, highlight, is_indented, style, width)
    if entry.group and (not index or listing.entries[index - 1].group != entry.group):
        return stacked([_heading(entry.group, style, width), piece])
    return piece


@lru_cache(maxsize=128)
def _entry(entry: Entry, highlight: str, is_indented: bool, style: Style, width: int) -> Piece:
    font, icon, tick = style.body, entry.icon, ""
    if entry.ticked is not None:
        icon, tick = (
            ("checkbox-marked", "[x] ") if entry.ticked else ("checkbox-blank-outline", "[ ] ")
        )
    if highlight == "icon":
        icon = "play"
    indent = style.indent if icon or is_indented else 0
    across = width - SCROLLBAR - 2 * style.margin - indent
    rows = paragraph(f"{entry.label}\t{entry.value}" if entry.value else entry.label, font, across)
    words = stacked(with_icon(rows, icon, style, font) if icon else [r.moved(indent) for r in rows])
    padding = row_pitch(style) - pitch(font)
    marks, height = shifted(words.marks, style.margin, (padding + 1) // 2), words.height + padding
    texts = [mark for mark in marks if isinstance(mark, Text)]
    if highlight and texts:
        left, right = 0, width - SCROLLBAR + 1
        if highlight == "value":
            left = max(0, texts[-1].x - 2)
        elif highlight == "icon":
            right = style.margin + indent - 1
        marks.append(Fill(left, 0, right - left, height - (not padding), 1 + padding))
    return Piece(marks, [tick + words.text[0], *words.text[1:]], height)


def _heading(words: str, style: Style, width: int) -> Piece:
    """A group's name, set into a rule."""
    font, rows = style.small, stacked(paragraph(words, style.small, width - 4 * SCROLLBAR))
    end, middle = 8 + font.width(rows.text[0]) + 2, font.baseline - font.capitals // 2 - 1
    rules = [Fill(0, middle, 5, 1), Fill(end, middle, width - SCROLLBAR - end, 1)]
    return rows._replace(marks=[*shifted(rows.marks, 8, 0), *rules])


@lru_cache(maxsize=128)
def _detail(words: str, style: Style, width: int) -> Piece:
    rows = stacked(paragraph(words, style.small, width - 2 * style.margin))
    marks = [Fill(0, 0, width, 1), *shifted(rows.marks, style.margin, 2)]
    return Piece(marks, rows.text, rows.height + 1 + (style.small.height == pitch(style.small)))
