"""A scrolling list under a title: menus, picks and rows of numbers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from firmware.panel.fonts import Font
from firmware.panel.layout import pictures, text
from firmware.panel.layout.marks import (
    Fill,
    Frame,
    Mark,
    Text,
    outline,
    right_aligned,
    scrollbar,
    shifted,
)
from firmware.panel.layout.panels import FrameContext, Scale
from games.kit.pictures import Picture

FEWEST_ROWS = 2
SCROLLBAR = 4
NEARBY = 40
"""Rows on each side of the cursor whose details decide how much room details get."""


class Entry(NamedTuple):
    label: str
    value: str = ""
    detail: str = ""
    ticked: bool | None = None


class Listing(NamedTuple):
    title: str
    entries: Sequence[Entry]
    cursor: int
    intro: Sequence[str] = ()
    picture: Picture | None = None
    editing: bool = False
    """UP and DOWN change the value, so that is highlighted and not the row."""
    hint: str = ""


def lay_out(listing: Listing, context: FrameContext, width: int, height: int) -> Frame:
    """Takes the largest type that shows four rows, or else the one that shows the most."""
    wanted = FEWEST_ROWS if context.panel.large_type else 4
    attempts: list[tuple[tuple[int, ...], Frame]] = []
    for scale in context.panel.scales:
        for intro_font in scale.body, scale.small:
            frame, rows, cut = _attempt(listing, context, scale, intro_font, width, height)
            if frame.fits and not cut and rows >= min(len(listing.entries), wanted):
                return frame
            attempts.append(((frame.fits, rows, not cut, -len(attempts)), frame))
    return max(attempts, key=lambda attempt: attempt[0])[1]


def _attempt(
    listing: Listing, context: FrameContext, scale: Scale, intro_font: Font, width: int, height: int
) -> tuple[Frame, int, bool]:
    entries, cursor, font, small = listing.entries, listing.cursor, scale.body, scale.small
    frame = Frame([], [])
    title_font, title = text.headline(listing.title, scale.headlines, width)
    y = _write(frame, title[:2], title_font, 0)
    if listing.picture:
        drawing = pictures.draw(listing.picture, font, width)
        frame.marks.extend(shifted(drawing.marks, 0, y))
        frame.text.extend(pictures.as_characters(listing.picture))
        y += drawing.height
    intro = [line for each in listing.intro for line in text.wrap(each, intro_font, width)]
    fewest = min(len(entries), FEWEST_ROWS) * font.height
    intro_room = max(0, (height - y - fewest) // intro_font.height)
    message = context.notice or context.warning
    beside_a_message = max(0, (height - y - font.height - small.height - 2) // intro_font.height)
    shown_intro = intro[:intro_room][: beside_a_message if message else None]
    y = _write(frame, shown_intro, intro_font, y)

    across = width - SCROLLBAR - 3
    nearby = entries[max(0, cursor - NEARBY) : cursor + NEARBY]
    detail_room = max(0, (height - y - fewest - 2) // small.height)
    detail = _detail(entries[cursor], scale, across, width)
    fits = len(title) <= 2 and len(intro) <= intro_room and len(detail) <= detail_room
    bottom = height
    if detail:  # as tall as its neighbours', so that the rows hold still
        tallest = max(len(_detail(entry, scale, across, width)) for entry in nearby)
        bottom -= min(tallest, detail_room) * small.height + 2
    if message:
        detail, bottom = [message], min(bottom, height - small.height - 2)

    rows = max(1, min(len(entries), (bottom - y) // font.height))
    first = max(0, min(cursor - (rows - 1) // 2, len(entries) - rows))
    for row, entry in enumerate(entries[first : first + rows]):
        selected = first + row == cursor
        marks, line = _row(entry, font, y + row * font.height, across, selected, listing.editing)
        frame.marks.extend(marks)
        frame.text.append(line)
    frame.marks.extend(scrollbar(width, y, font.height, first, rows, len(entries)))

    if bottom < height:
        frame.marks.append(Fill(0, bottom, width, 1))
        shown = detail[: (height - bottom - 2) // small.height]
        _write(frame, [text.shortened(line, small, width) for line in shown], small, bottom + 2)
    elif (
        listing.hint
        and y + rows * font.height + small.height <= height
        and text.fits(listing.hint, small, width)
    ):
        _write(frame, [listing.hint], small, height - small.height)
    cut = not all(_row_fits(entry, font, across) for entry in nearby)
    return Frame(frame.marks, frame.text, fits), rows, cut


def _write(frame: Frame, lines: Sequence[str], font: Font, y: int) -> int:
    for line in lines:
        frame.marks.append(Text(0, y, line, font))
        frame.text.append(line)
        y += font.height
    return y


@lru_cache(maxsize=256)
def _row_fits(entry: Entry, font: Font, across: int) -> bool:
    tick = font.height * (entry.ticked is not None)
    return text.fits(f"{entry.label} {entry.value}".rstrip(), font, across - tick)


@lru_cache(maxsize=256)
def _detail(entry: Entry, scale: Scale, across: int, width: int) -> list[str]:
    """A row that is too long is repeated in full below the list."""
    parts = [entry.detail]
    if not _row_fits(entry, scale.body, across):
        label_fits = _row_fits(entry._replace(value="…" * bool(entry.value)), scale.body, across)
        parts.insert(0, entry.value if label_fits else f"{entry.label} {entry.value}")
    return [line for part in parts if part for line in text.wrap(part, scale.small, width)]


@lru_cache(maxsize=64)
def _row(
    entry: Entry, font: Font, y: int, across: int, selected: bool, editing: bool
) -> tuple[Sequence[Mark], str]:
    marks: list[Mark] = []
    x, right = 2, across + 2
    if entry.ticked is not None:
        side = font.height - 3
        marks += [Fill(x, y + 1, side, side)] if entry.ticked else outline(x, y + 1, side, side)
        x += font.height
    value = entry.value if _row_fits(entry, font, across) or editing else "…" * bool(entry.value)
    value = " ".join(value.split())
    room = right - x - (font.width(f" {value}") if value else 0)
    label = text.shortened(entry.label, font, room)
    marks.append(Text(x, y, label, font))
    if value:
        marks.append(right_aligned(right, y, value, font))
    if selected:
        left = right - font.width(value) - 1 if editing else 0
        marks.append(Fill(left, y, right + 2 - left, font.height))
    tick = {None: "", True: "[x] ", False: "[ ] "}[entry.ticked]
    return marks, f"{tick}{label} {value}".rstrip()
