"""A one-bit drawing surface."""

from PIL import Image

from firmware.fonts import Font


class Canvas:
    """Holds all its pixels in one integer, column by column, so a line of text is one shift.

    Drawing flips pixels: text over a filled box comes out inverted.
    """

    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._height = height
        self._stride = (height + 7) // 8
        self._pixels = 0

    def text(self, x: int, y: int, text: str, font: Font) -> None:
        self._flip(x, y, font.strip(text, self._stride))

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        self._flip(x, y, ((1 << height) - 1).to_bytes(self._stride, "little") * width)

    def image(self) -> Image.Image:
        """Mode 1, 1 being ink."""
        length = self._stride * self._width
        columns = (self._pixels & ((1 << length * 8) - 1)).to_bytes(length, "little")
        sideways = Image.frombytes("1", (self._height, self._width), columns, "raw", "1;R")
        return sideways.transpose(Image.Transpose.TRANSPOSE)

    def _flip(self, x: int, y: int, columns: bytes) -> None:
        shift = x * self._stride * 8 + y
        pixels = int.from_bytes(columns, "little")
        self._pixels ^= pixels << shift if shift >= 0 else pixels >> -shift
