"""An author's own picture as a mark, at the size that a panel or a slip has room for."""

from functools import lru_cache

from PIL import Image

from firmware.panel.layout.marks import Bitmap, Mark
from firmware.panel.layout.panels import Style
from games.kit import Artwork

INK_FROM = 96
"""Of 255. Less than half, so that a thin line survives being reduced."""


def artwork_marks(picture: Artwork, style: Style, width: int) -> tuple[list[Mark], int, int]:
    """It is as tall as the largest icon, or on paper twice that. It grows only by whole steps."""
    tallest = style.emblems[0] * (2 if width > 300 else 1)
    scale = min(tallest / len(picture.rows), width / picture.width)
    scale = int(scale) if scale > 1 else scale
    size = max(1, round(picture.width * scale)), max(1, round(len(picture.rows) * scale))
    return [Bitmap(0, 0, _columns(picture.width, (*picture.rows,), size))], size[0], size[1] + 1


@lru_cache(maxsize=16)
def _columns(width: int, rows: tuple[str, ...], size: tuple[int, int]) -> tuple[int, ...]:
    pixels = bytes(255 * (int(row, 16) >> x & 1) for row in rows for x in reversed(range(width)))
    image = Image.frombytes("L", (width, len(rows)), pixels).resize(size, Image.Resampling.BOX)
    grey, (across, down) = image.tobytes(), size
    return tuple(
        sum((grey[y * across + x] >= INK_FROM) << y for y in range(down)) for x in range(across)
    )
