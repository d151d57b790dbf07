"""The top and the foot of a screen: its title, the reply that DRAW gives, and any message."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from firmware.panel import icons
from firmware.panel.layout import keycaps, text
from firmware.panel.layout.marks import (
    Fill,
    Icon,
    Mark,
    Piece,
    Text,
    centred_in,
    outline,
    right_aligned,
    shifted,
    stacked,
)
from firmware.panel.layout.panels import Style, pitch
from firmware.panel.layout.rows import paragraph

MOST_TITLE_ROWS = 2


@lru_cache(maxsize=64)
def title(headline: str, icon: str, style: Style, width: int) -> Piece | None:
    """None if the headline is too long for a title. What follows a tab is a tag at the right."""
    words, _, tag = headline.partition("\t")
    tag, small, margin = text.one_row(tag), style.small, style.margin
    left = margin + (style.indent if icon and style.bar else 0)
    room = width - left - margin - (small.width(tag) + 2 * margin if tag else 0)
    font, lines = style.title, text.wrap(words, style.title, max(room, 1))
    if len(lines) > 1 and len(plainer := text.wrap(words, small, max(room, 1))) == 1:
        font, lines = small, plainer
    if len(lines) > MOST_TITLE_ROWS or text.is_broken(lines) or room < 0:
        return None
    top = centred_in(style.bar, style.title)
    baseline, more = top + style.title.baseline, (len(lines) - 1) * font.height
    marks: list[Mark] = [
        Text(left, baseline - font.baseline + row * font.height, line, font)
        for row, line in enumerate(lines)
    ]
    if tag:
        marks.append(right_aligned(width - margin, baseline - small.baseline, tag, small))
    said = [*filter(None, [f"{lines[0]} {tag}".strip(), *lines[1:]])]
    if not style.bar:
        rule = style.title.height + more
        return Piece([*marks, Fill(0, rule, width, 1)], said, rule + 1)
    if icon:
        marks.append(Icon(margin, (style.bar - style.icon) // 2, icon, style.icon))
    return Piece([Fill(0, 0, width, style.bar + more), *marks], said, style.bar + more + 1)


class Foot(NamedTuple):
    reply: str
    """What DRAW gives, unless another reply is selected."""
    hints: Sequence[str] = ()
    """What may stand beside it. The first that fits is shown."""
    icon: str = ""
    """It marks the hint, unless that starts with a digit of the pad."""
    is_selected: bool = True


def _padding(style: Style) -> int:
    return style.margin + 1


def _tab_lines(reply: str, style: Style, width: int) -> Sequence[str]:
    """There is always room beside it to say that there are other replies."""
    font = style.title if style.bar else style.small
    return text.wrap(text.one_row(reply), font, width - 2 * _padding(style) - 3 * style.indent)


def foot_height(reply: str, style: Style, width: int) -> int:
    more = len(_tab_lines(reply, style, width)) - 1
    if style.bar:
        return style.bar - 2 + more * style.title.height
    return pitch(style.small) * (1 + more)


def room_beside(reply: str, style: Style, width: int) -> int:
    font = style.title if style.bar else style.small
    tab = max(map(font.width, _tab_lines(reply, style, width))) + 2 * _padding(style)
    return width - (tab if reply else 0) - style.margin - 2


@lru_cache(maxsize=64)
def foot(parts: Foot, style: Style, width: int) -> Piece:
    font, small = style.title if style.bar else style.small, style.small
    height, room = foot_height(parts.reply, style, width), room_beside(parts.reply, style, width)
    row = foot_height("", style, width)
    marks: list[Mark] = []
    size = style.icon if style.bar else icons.SMALL
    hint, icon = "", ""
    for each in (hint.replace(text.NO_BREAK_SPACE, " ") for hint in parts.hints):
        icon = "" if each.startswith(keycaps.KEYCAP) else parts.icon
        indent = size + size // 4 + 1 if icon else 0
        if keycaps.width_of(each, small) <= room - indent:
            top, words = height - row, keycaps.row_with_keycaps(each, small)
            marks += shifted(words.marks, style.margin + indent, top + centred_in(row, small))
            if icon and each:
                marks.append(Icon(style.margin, top + (row - size) // 2, icon, size))
            hint = words.text[0]
            break
    lines = _tab_lines(parts.reply, style, width) if parts.reply else ()
    if lines:
        left, radius = room + style.margin + 2, style.margin - 1
        tab = left, 0, width - left, height
        marks += [Fill(*tab, radius)] if parts.is_selected else outline(*tab, 1, radius)
        for number, line in enumerate(lines):
            y = centred_in(row, font) + number * pitch(font)
            marks.append(Text(left + _padding(style), y, line, font))
    arrow = "↓ " if icon == "menu-down" else ""
    return Piece(marks, [*([arrow + hint] if hint else []), *lines], height)


def remark(message: str, style: Style, width: int) -> Piece:
    """A message under a rule. Below a list, one in inverse would look like a second cursor."""
    rows = stacked(paragraph(message, style.small, width - 2 * style.margin))
    marks = [Fill(0, 0, width, 1), *shifted(rows.marks, style.margin, 2)]
    return Piece(marks, rows.text, rows.height + 2)


def banner(message: str, style: Style, width: int) -> Piece:
    """A message across the whole width, in inverse."""
    rows = stacked(paragraph(message, style.small, width - 2 * style.margin))
    marks = [Fill(0, 0, width, rows.height + 1), *shifted(rows.marks, style.margin, 1)]
    return Piece(marks, rows.text, rows.height + 1)
