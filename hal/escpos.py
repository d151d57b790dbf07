"""A slip as ESC/POS bytes, using only commands that the cheapest printers know."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hal.protocols import Slip, TextLine
from hal.spelling import spell

if TYPE_CHECKING:
    from PIL.Image import Image

RESET = b"\x1b@"
ALIGN = b"\x1ba"
STYLE = b"\x1b!"
RASTER = b"\x1dv0\x00"
ASK_PAPER = b"\x10\x04\x04"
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


def encode(slip: Slip, dots: int) -> Iterator[Chunk]:
    """Images are centred, and cropped to the paper's `dots`."""
    yield Chunk(RESET, 0)
    for part in slip:
        if isinstance(part, TextLine):
            yield _line(part)
        else:
            yield from _bands(part, dots)
    yield Chunk(ALIGN + b"\0" + STYLE + b"\0" + TEAR_OFF, 0)


def says_paper_out(reply: bytes) -> bool:
    """Silence and noise mean unknown: most printers are wired with no way to answer."""
    fixed_bits, paper_end = 0b1001_0011, 0b0110_0000
    return len(reply) == 1 and reply[0] & fixed_bits == 0x12 and reply[0] & paper_end != 0


def _line(line: TextLine) -> Chunk:
    style = (BOLD if line.bold else 0) | (LARGE if line.large else 0)
    settings = ALIGN + bytes([line.centred]) + STYLE + bytes([style])
    rows = 2 * LINE_ROWS if line.large else LINE_ROWS
    return Chunk(settings + spell(line.text).encode("ascii") + b"\n", rows)


def _bands(image: "Image", dots: int) -> Iterator[Chunk]:
    if image.mode != "1":
        raise ValueError(f"expected a mode-1 image, not {image!r}")
    width = min(image.width, dots)
    if not width:
        return
    yield Chunk(ALIGN + b"\1", 0)
    for top in range(0, image.height, BAND_ROWS):
        rows = min(BAND_ROWS, image.height - top)
        data = image.crop((0, top, width, top + rows)).tobytes()
        size = (len(data) // rows).to_bytes(2, "little") + rows.to_bytes(2, "little")
        yield Chunk(RASTER + size + data, rows)
