"""A slip as ESC/POS bytes, using only commands that the cheapest printers know."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from hal.protocols import Paper, Slip, TextLine
from hal.spelling import spell

if TYPE_CHECKING:
    from PIL.Image import Image

RESET = b"\x1b@"
ALIGN = b"\x1ba"
STYLE = b"\x1b!"
RASTER = b"\x1dv0\x00"
ASK_PAPER = b"\x10\x04\x04"
CUT = b"\x1dV\x01"
TEAR_OFF = b"\n" * 4  # some firmware prints the feed commands as text

BOLD = 0x08
LARGE = 0x30
COLUMN_DOTS = 12
LINE_ROWS = 30
BAND_ROWS = 24


class Chunk(NamedTuple):
    """Whole commands, and the rows of dots that the paper advances for them."""

    data: bytes
    rows: int
    is_picture: bool = False


def encode(
    slip: Slip, dots: int, band_rows: int = BAND_ROWS, *, cut: bool = False
) -> Iterator[Chunk]:
    """Images are centred, and cropped to the paper's `dots`."""
    yield Chunk(RESET, 0)
    for part in slip:
        if isinstance(part, TextLine):
            yield _line(part)
        else:
            yield from _bands(part, dots, band_rows)
    yield Chunk(ALIGN + b"\0" + STYLE + b"\0" + TEAR_OFF + CUT * cut, 0)


def paper_status(reply: bytes) -> Paper:
    """Silence and noise mean unknown: most printers are wired with no way to answer."""
    fixed_bits, paper_end = 0b1001_0011, 0b0110_0000
    if len(reply) != 1 or reply[0] & fixed_bits != 0x12:
        return "unknown"
    return "out" if reply[0] & paper_end else "ok"


def _line(line: TextLine) -> Chunk:
    style = (BOLD if line.bold else 0) | (LARGE if line.large else 0)
    settings = ALIGN + bytes([line.centred]) + STYLE + bytes([style])
    rows = 2 * LINE_ROWS if line.large else LINE_ROWS
    return Chunk(settings + spell(line.text).encode("ascii") + b"\n", rows)


def _bands(image: "Image", dots: int, band_rows: int) -> Iterator[Chunk]:
    """A serial line is slow, so blank rows and the blank right of a band are left unsent."""
    if image.mode != "1":
        raise ValueError(f"expected a mode-1 image, not {image!r}")
    # Centred here, since not every printer aligns pictures.
    margin = max(0, dots - image.width) // 2
    data, row_bytes = image.crop((-margin, 0, dots - margin, image.height)).tobytes(), dots // 8
    rows = [data[at : at + row_bytes].rstrip(b"\0") for at in range(0, len(data), row_bytes)]
    yield Chunk(ALIGN + b"\0", 0)
    for inked, group in groupby(rows, bool):
        run = list(group)
        for top in range(0, len(run), band_rows):
            band = run[top : top + band_rows]
            width = max(1, *map(len, band))
            size = width.to_bytes(2, "little") + len(band).to_bytes(2, "little")
            pixels = b"".join(row.ljust(width, b"\0") for row in band)
            yield Chunk(RASTER + size + pixels, len(band), is_picture=inked)
