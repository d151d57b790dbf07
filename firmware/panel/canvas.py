"""Turns marks into a one-bit image."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt

from PIL import Image

from firmware.panel import icons
from firmware.panel.layout.marks import Bitmap, Fill, Icon, Mark, Text
from hal.pages import PAGE_HEIGHT


def paint(marks: Iterable[Mark], width: int, height: int) -> Image.Image:
    """Mode 1, 1 being ink. The pixels are one integer, column by column, so a mark is one XOR."""
    stride, pixels = -(-height // PAGE_HEIGHT), 0
    for mark in marks:
        pixels ^= _pixels_of(mark, stride)
    length = stride * width
    columns = (pixels & (1 << length * 8) - 1).to_bytes(length, "little")
    sideways = Image.frombytes("1", (height, width), columns, "raw", "1;R")
    return sideways.transpose(Image.Transpose.TRANSPOSE)


@lru_cache(maxsize=128)
def _pixels_of(mark: Mark, stride: int) -> int:
    """`stride` is the number of bytes in a column."""
    if isinstance(mark, Text):
        columns = mark.font.strip(mark.text, stride)
    else:
        columns = b"".join([each.to_bytes(stride, "little") for each in _columns_of(mark)])
    pixels, shift = int.from_bytes(columns, "little"), mark.x * stride * 8 + mark.y
    return pixels << shift if shift >= 0 else pixels >> -shift


def _columns_of(mark: Fill | Icon | Bitmap) -> Sequence[int]:
    if isinstance(mark, Icon):
        return icons.columns(mark.name, mark.size)
    if isinstance(mark, Bitmap):
        return mark.columns
    radius = mark.radius
    insets = [round(radius - sqrt(radius**2 - (radius - x - 0.35) ** 2)) for x in range(radius)]
    corner = [(1 << mark.height - 2 * inset) - 1 << inset for inset in insets]
    return [*corner, *[(1 << mark.height) - 1] * (mark.width - 2 * radius), *corner[::-1]]
