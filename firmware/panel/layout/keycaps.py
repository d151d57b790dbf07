"""A digit of the number pad, drawn as a small key so that it is never read as an amount."""

import re

from firmware.panel.fonts import Font
from firmware.panel.layout.marks import Fill, Mark, Piece, Text, shifted

KEYCAP = "\x01"
"""It comes before the digit in a text. No pack or save can hold this character."""
_KEYCAP = re.compile(f"{KEYCAP}(.)")
_AIR = 2


def keyed(digit: str, words: str) -> str:
    return f"{KEYCAP}{digit}{words}" if digit else words


def cap_width(font: Font) -> int:
    """With the space that follows it."""
    return font.width("0") + 2 * _AIR + 1


def width_of(text: str, font: Font) -> int:
    words, caps = _KEYCAP.subn("", text)
    return font.width(words) + caps * cap_width(font)


def row_with_keycaps(text: str, font: Font) -> Piece:
    marks: list[Mark] = []
    x, across = 0, cap_width(font) - _AIR
    top = max(0, font.baseline - font.capitals - 1)
    for index, part in enumerate(_KEYCAP.split(text)):
        if index % 2:
            marks.append(Fill(x, top, across, font.baseline + 1 - top, 1))
            marks.append(Text(x + (across - font.width(part) + 1) // 2, 0, part, font))
            x += cap_width(font)
        elif part:
            marks.append(Text(x, 0, part, font))
            x += font.width(part)
    return Piece(marks, [_KEYCAP.sub(r"[\1] ", text)], font.height)


def beside(digit: str, words: Piece, font: Font, top: int = 0) -> Piece:
    """The words move over even if they have no digit, so that a list stays in line."""
    cap, words = row_with_keycaps(keyed(digit, ""), font), words.moved(cap_width(font))
    first, *others = words.text
    marks = [*shifted(cap.marks, 0, top), *words.marks]
    return Piece(marks, [cap.text[0] + first, *others], words.height)
