"""What a laid-out screen is made of. Marks flip pixels, so text on a fill is inverted."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from firmware.panel.fonts import Font


class Text(NamedTuple):
    x: int
    y: int
    text: str
    font: Font


class Fill(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    radius: int = 0


class Icon(NamedTuple):
    x: int
    y: int
    name: str
    size: int


class Bitmap(NamedTuple):
    x: int
    y: int
    columns: tuple[int, ...]


Mark: TypeAlias = Text | Fill | Icon | Bitmap


class Frame(NamedTuple):
    marks: list[Mark]
    text: list[str]
    """Every line on show, for scripts and tests."""
    fits: bool = True
    """False if something had to be left out."""


class Piece(NamedTuple):
    """A strip of a screen, such as a row of text. Its marks are placed from its own corner."""

    marks: Sequence[Mark] = ()
    text: Sequence[str] = ()
    height: int = 0

    def at(self, x: int, y: int) -> Frame:
        return Frame(shifted(self.marks, x, y), [*self.text])

    def moved(self, right: int) -> "Piece":
        return self._replace(marks=shifted(self.marks, right, 0))


def stacked(pieces: Iterable[Piece], gap: int = 0) -> Piece:
    marks: list[Mark] = []
    text: list[str] = []
    y = 0
    for piece in pieces:
        marks += shifted(piece.marks, 0, y)
        text += piece.text
        y += piece.height + gap
    return Piece(marks, text, max(0, y - gap))


def height_of(pieces: Iterable[Piece]) -> int:
    return sum([piece.height for piece in pieces])


def together(*frames: Frame) -> Frame:
    marks = [mark for frame in frames for mark in frame.marks]
    text = [line for frame in frames for line in frame.text]
    return Frame(marks, text, all(frame.fits for frame in frames))


def outline(
    x: int, y: int, width: int, height: int, weight: int = 1, radius: int = 0
) -> list[Mark]:
    inner = x + weight, y + weight, width - 2 * weight, height - 2 * weight, max(0, radius - weight)
    return [Fill(x, y, width, height, radius), Fill(*inner)]


def shifted(marks: Iterable[Any], right: int, down: int) -> list[Mark]:
    if not (right or down):
        return list(marks)
    return [mark._make((mark.x + right, mark.y + down, *mark[2:])) for mark in marks]


def right_aligned(right: int, y: int, text: str, font: Font) -> Text:
    return Text(right - font.width(text), y, text, font)


def centred_in(height: int, font: Font) -> int:
    """Where text starts, if its capitals are to stand in the middle of that height."""
    return max(0, min(height - font.height, (height + font.capitals) // 2 - font.baseline))


def icon_beside(x: int, name: str, size: int, font: Font) -> Icon:
    """Level with the capitals of a row of text."""
    return Icon(x, max(0, font.baseline - (font.capitals + size + 1) // 2), name, size)
