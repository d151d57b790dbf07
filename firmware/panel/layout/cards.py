"""A card's headline, picture and text, cut into pages."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from firmware.panel.fonts import Font
from firmware.panel.layout import pictures, text
from firmware.panel.layout.marks import Frame, Mark, Text, right_aligned, shifted
from firmware.panel.layout.panels import Scale
from firmware.panel.layout.table_view import rows_of
from games.kit.pictures import Dice, Grid, Picture

MOST_AIR = 3
"""Pixels between paragraphs, where the page has room to spare."""


class Body(NamedTuple):
    headline: str
    lines: Sequence[str]
    notes: Sequence[str] = ()
    picture: Picture | None = None
    cursor: int | None = None
    other_replies: tuple[str, ...] = ()
    assumes: Sequence[str] = ()
    table: tuple[str, ...] = ()


class Row(NamedTuple):
    font: Font
    left: str
    right: str = ""
    starts_paragraph: bool = True


def paginate(
    body: Body, scales: Sequence[Scale], width: int, height: int, *, large_type: bool = False
) -> list[Frame]:
    """In the first scale that needs the fewest pages. For `large_type`, in the first that fits."""
    best: list[Frame] = []
    for scale in scales:
        pages = _pages(body, scale, width, height)
        if not best or not best[0].fits or (len(pages) < len(best) and pages[0].fits):
            best = pages
        if best[0].fits and (len(best) == 1 or large_type):
            break
    return best


def _pages(body: Body, scale: Scale, width: int, height: int) -> list[Frame]:
    title, _, tag = body.headline.partition("\t")
    room = width - scale.small.width(f" {tag}") if tag else width
    font, heading = text.headline(title, scale.headlines, room)
    lines = body.lines
    if len(heading) > 2:  # it repeats on every page, so the whole of a long one joins the text
        heading, lines = [text.shortened(title, font, room)], [title, *lines]
    head: list[Mark] = [Text(0, n * font.height, line, font) for n, line in enumerate(heading)]
    if tag:
        head.append(
            right_aligned(width, max(0, font.height - scale.small.height - 1), tag, scale.small)
        )
        heading = [f"{heading[0]} {tag}", *heading[1:]]
    top = len(heading) * font.height + (height > 64) * 2

    first = Frame([*head], [*heading])
    below = top
    for statement in body.assumes:
        for line in text.wrap(statement, scale.small, width):
            first.marks.append(Text(0, below, line, scale.small))
            first.text.append(line)
            below += scale.small.height
    first_top, beside, beside_until = below, 0, 0
    if body.picture:
        drawing = pictures.draw(body.picture, scale.body, width, body.cursor)
        first.text.extend(pictures.as_characters(body.picture))
        if _goes_beside_the_text(body.picture):
            beside = drawing.width + 3
            if all(text.fits(each, scale.small, width - beside) for each in body.assumes):
                below = top
            beside_until = below + drawing.height - first_top
            first.marks.extend(shifted(drawing.marks, width - drawing.width, below))
        else:
            first.marks.extend(shifted(drawing.marks, 0, below))
            first_top += drawing.height
        first = first._replace(fits=drawing.width <= width and below + drawing.height <= height)
    if first_top > height or top + scale.body.height > height:
        first = first._replace(fits=False)

    rows: list[Row] = []
    for paragraphs, type_ in (lines, scale.body), (body.notes, scale.small):
        for paragraph in paragraphs:
            narrow = beside and _height(rows) < beside_until
            rows += _rows(paragraph, type_, width - beside if narrow else width)
    if body.table:
        for number, (left, right, _) in enumerate(rows_of(body.table, scale.small, width)):
            rows.append(Row(scale.small, left, right, starts_paragraph=not number))

    pages = []
    for number, page in enumerate(_cut(rows, height - first_top, height - top)):
        frame = Frame([*head], [*heading]) if number else first
        y = top if number else first_top
        bottom = max(y + _height(page), 0 if number else first_top + beside_until)
        spare = height - bottom
        hint, used = _hint(body.other_replies, scale.small, width, height, spare)
        _set(frame, page, y, width, spare - used)
        frame.marks.extend(hint.marks)
        frame.text.extend(hint.text)
        pages.append(frame)
    return pages


def _goes_beside_the_text(picture: Picture) -> bool:
    return isinstance(picture, Grid) or (isinstance(picture, Dice) and len(picture.faces) == 1)


def _height(rows: Sequence[Row]) -> int:
    return sum([row.font.height for row in rows])


@lru_cache(maxsize=256)
def _rows(paragraph: str, font: Font, width: int) -> Sequence[Row]:
    """What follows a tab is set against the right edge, if the whole fits on one line."""
    label, tab, value = paragraph.partition("\t")
    if tab:
        value = value.replace("\t", " ")
        if "\n" not in paragraph and text.fits(f"{label} {value}", font, width):
            space = text.NO_BREAK_SPACE
            return [Row(font, label.replace(space, " "), value.replace(space, " "))]
        paragraph = text.untabbed(paragraph)
    return [Row(font, line, "", not n) for n, line in enumerate(text.wrap(paragraph, font, width))]


def _cut(rows: list[Row], first_room: int, room: int) -> list[list[Row]]:
    """Paragraphs stay whole, unless that would cost a short card an extra press."""
    if _height(rows) <= first_room:
        return [rows]
    tight = _fill(rows, first_room, room, keep_whole=False)
    whole = _fill(rows, first_room, room, keep_whole=True)
    return tight if len(tight) < min(len(whole), 3) else whole


def _fill(rows: list[Row], first_room: int, room: int, *, keep_whole: bool) -> list[list[Row]]:
    pages: list[list[Row]] = [[]]
    left = first_room
    for index, row in enumerate(rows):
        needed = row.font.height
        if keep_whole and row.starts_paragraph and pages[-1]:
            end = index + 1
            while end < len(rows) and not rows[end].starts_paragraph:
                end += 1
            if (paragraph := _height(rows[index:end])) <= room:
                needed = paragraph
        if needed > left:
            pages.append([])
            left = room
        pages[-1].append(row)
        left -= row.font.height
    return pages


@lru_cache(maxsize=64)
def _hint(
    replies: tuple[str, ...], font: Font, width: int, height: int, room: int
) -> tuple[Frame, int]:
    """As many of the other replies as the spare room holds, and the height that they take."""
    most_lines = min(room // font.height, 1 if height <= 64 else 2)
    for count in range(len(replies) if most_lines > 0 else 0, 0, -1):
        names = [reply.replace(" ", text.NO_BREAK_SPACE) for reply in replies[:count]]
        hint = "↓\xa0" + ", ".join(names) + "…" * (count < len(replies))
        if len(lines := text.wrap(hint, font, width)) <= most_lines:
            used = min(room, len(lines) * font.height + 1)
            marks: list[Mark] = [
                right_aligned(width, height - used + number * font.height, line, font)
                for number, line in enumerate(lines)
            ]
            return Frame(marks, [*lines]), used
    return Frame([], []), 0


def _set(frame: Frame, rows: list[Row], y: int, width: int, spare: int) -> None:
    gaps = sum([row.starts_paragraph for row in rows[1:]])
    air = min(MOST_AIR, spare // (gaps + 1))
    for index, row in enumerate(rows):
        y += air if index and row.starts_paragraph else 0
        frame.marks.append(Text(0, y, row.left, row.font))
        if row.right:
            frame.marks.append(right_aligned(width, y, row.right, row.font))
        frame.text.append(f"{row.left} {row.right}".strip())
        y += row.font.height
