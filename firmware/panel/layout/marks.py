"""What a laid-out screen is made of. Marks flip pixels, so text on a fill is inverted."""

from collections.abc import Iterable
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


class Bitmap(NamedTuple):
    x: int
    y: int
    columns: tuple[int, ...]


Mark: TypeAlias = Text | Fill | Bitmap


class Frame(NamedTuple):
    marks: list[Mark]
    text: list[str]
    """Every line on show, for scripts and tests."""
    fits: bool = True
    """False if some text had to be left out."""


def outline(x: int, y: int, width: int, height: int, weight: int = 1) -> list[Mark]:
    inside = Fill(x + weight, y + weight, width - 2 * weight, height - 2 * weight)
    return [Fill(x, y, width, height), inside]


def scrollbar(right: int, top: int, pitch: int, first: int, shown: int, total: int) -> list[Mark]:
    if shown >= total:
        return []
    track = shown * pitch
    thumb = max(3, track * shown // total)
    return [Fill(right - 2, top + (track - thumb) * first // (total - shown), 2, thumb)]


def bottom_of(mark: Mark) -> int:
    if isinstance(mark, Bitmap):
        return mark.y + max(mark.columns).bit_length()
    return mark.y + (mark.font.height if isinstance(mark, Text) else mark.height)


def together(*frames: Frame) -> Frame:
    marks: list[Mark] = []
    text: list[str] = []
    fits = True
    for frame in frames:
        marks += frame.marks
        text += frame.text
        fits &= frame.fits
    return Frame(marks, text, fits)


def shifted(marks: Iterable[Any], right: int, down: int) -> list[Mark]:
    return [mark._make((mark.x + right, mark.y + down, *mark[2:])) for mark in marks]


def right_aligned(right: int, y: int, text: str, font: Font) -> Text:
    return Text(right - font.width(text) + 1, y, text, font)
