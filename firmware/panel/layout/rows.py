"""Each part of a card as rows of marks. The panel and the raster slip both use them."""

from typing import NamedTuple

from firmware.panel import icons
from firmware.panel.fonts import Font
from firmware.panel.layout import pictures, text
from firmware.panel.layout.marks import Mark, Piece, Text, icon_beside, right_aligned
from firmware.panel.layout.panels import Style, pitch
from games.kit import Assumption, Belief, Change, Deed, Line, Order
from games.kit.parts import BREAK

MOST_BOLD_ROWS = 3
"""More would be a wall of heavy type."""


class Cue(NamedTuple):
    words: str


Part = Line | Belief | Cue | Piece


def rows_of(part: Part, style: Style, width: int, *, in_brief: bool = False) -> list[Piece]:
    """`in_brief`, a change is its label and two numbers, and not a sentence."""
    match part:
        case Piece():
            return [part]
        case str():
            return paragraph(part, style.body, width)
        case Order():
            return _order(part, style, width)
        case Change():
            return _change(part, style, width, in_brief=in_brief)
        case Deed(words, icon, gain):
            rows = paragraph(
                f"{words}\t{gain}" if gain else words, style.body, width - style.indent
            )
            return with_icon(rows, icon or icons.STAND_IN, style, style.body)
        case Belief(words, icon):
            return _marked(words, icon, style, width)
        case Assumption():
            return _marked(part.condition, "help-box", style, width)
        case Cue(words):
            return _marked(words, "play", style, width)
    return [pictures.draw(part, style, width).piece]


def paragraph(words: str, font: Font, width: int) -> list[Piece]:
    """What follows a tab is set against the right edge, on the last row or under it."""
    left, _, right = words.partition("\t")
    right = text.one_row(right)
    if not right or font.width(right) > width * 2 // 3:
        return [
            _row(line, "", font, width) for line in text.wrap(text.untabbed(words), font, width)
        ]
    *lines, last = text.wrap(left, font, width)
    rows = [_row(line, "", font, width) for line in lines]
    if font.width(f"{last}  {right}") <= width:
        return [*rows, _row(last, right, font, width)]
    return [*rows, _row(last, "", font, width), _row("", right, font, width)]


def with_icon(rows: list[Piece], icon: str, style: Style, font: Font) -> list[Piece]:
    if not icon:
        return rows
    first, *others = [row.moved(style.indent) for row in rows]
    marks = [icon_beside(0, icon, style.icon, font), *first.marks]
    return [Piece(marks, first.text, max(first.height, style.icon)), *others]


def _row(left: str, right: str, font: Font, width: int) -> Piece:
    marks: list[Mark] = [Text(0, 0, left, font)] if left else []
    if right:
        marks.append(right_aligned(width, 0, right, font))
    return Piece(marks, [f"{left} {right}".strip()], pitch(font))


def _marked(words: str, icon: str, style: Style, width: int) -> list[Piece]:
    rows = paragraph(words, style.body, width - style.indent * bool(icon))
    return with_icon(rows, icon, style, style.body)


def _order(order: Order, style: Style, width: int) -> list[Piece]:
    width -= style.indent * bool(order.icon)
    key_words, _, rest = order.words.partition(BREAK)
    font, lines = style.bold, text.wrap(key_words, style.bold, width)
    if len(lines) > MOST_BOLD_ROWS or text.is_broken(lines):
        font = style.detail
    rows = paragraph(key_words, font, width) + (
        paragraph(rest, style.detail, width) if rest else []
    )
    return with_icon(rows, order.icon, style, font)


def _change(change: Change, style: Style, width: int, *, in_brief: bool) -> list[Piece]:
    width -= style.indent * bool(change.icon)
    font = style.bold if change.on_the_board else style.body
    words = text.one_row(change.sentence)
    if in_brief or (not style.bar and font.width(words) > width):
        words = f"{change.label}\t{change.before} → {change.after}"
    rows = paragraph(words, font, width)
    if change.causes:
        rows += paragraph(change.reasons, style.body, width)
    return with_icon(rows, change.icon, style, font)
