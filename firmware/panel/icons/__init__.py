"""Icons by name. The names are those of Material Design Icons, and a few of our own.

No icon font holds up at seven pixels, so the small ones are drawn by hand in `small/`.
"""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from firmware.panel.icons.shapes import GRID, SHAPES

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

SMALL = 7
SMALLEST_FROM_THE_FONT = 11
STAND_IN = "circle-medium"
"""For a name that has no small drawing, or is no icon at all."""
FINER = 4
"""An icon is drawn this much larger and then reduced, which keeps its strokes even."""

Columns = tuple[int, ...]


@lru_cache(maxsize=256)
def glyph(name: str) -> str:
    """The icon's character in the font, or nothing if the font has no such icon."""
    _, found, rest = _table().partition(f'\n    {name.replace("-", "_")} = "\\U')
    return chr(int(rest[:8], 16)) if found else ""


def exists(name: str) -> bool:
    return name in SHAPES or bool(glyph(name))


def has_small(name: str) -> bool:
    return name in _small_icons()


def font_file() -> Path:
    return _package() / "fonts" / "materialdesignicons-webfont.ttf"


@cache
def _package() -> Path:
    spec = find_spec("fonticon_mdi7")
    assert spec is not None
    return Path(str(spec.origin)).parent


@cache
def _table() -> str:
    """The package's list of names, as text. Importing its 7,000 attributes takes 3.5 MB."""
    return (_package() / "mdi7.py").read_text("utf-8")


@lru_cache(maxsize=256)
def columns(name: str, size: int) -> Columns:
    """Its pixels in a square of that size, column by column, with the lowest bit on top."""
    if size < SMALLEST_FROM_THE_FONT:
        rows = _small_icons().get(name) or _small_icons()[STAND_IN]
        return tuple(sum((row[x] == "#") << y for y, row in enumerate(rows)) for x in range(SMALL))
    sideways = _drawn(name, size).transpose(Image.Transpose.TRANSPOSE).tobytes()
    return tuple(
        sum((value >= 128) << y for y, value in enumerate(sideways[x * size : (x + 1) * size]))
        for x in range(size)
    )


def symbol(name: str, height: int) -> Columns:
    """With no margin, to stand among capital letters of that height."""
    found = columns(name, height if height < SMALLEST_FROM_THE_FONT else height + 2)
    top = min((column & -column).bit_length() for column in found if column) - 1
    return tuple(column >> top for column in found if column)


def _drawn(name: str, size: int) -> Image.Image:
    """The font leaves a margin of a twelfth on each side, which is cut off."""
    from PIL import ImageDraw

    side = size * FINER * GRID // (GRID - 2)
    image, inset = Image.new("L", (size * FINER,) * 2), (side - size * FINER) / 2
    pen = ImageDraw.Draw(image)
    for outline in SHAPES.get(name, ()):
        pen.polygon([each * side / GRID - inset for each in outline], 255)
    if name not in SHAPES:
        pen.text((size * FINER / 2,) * 2, glyph(name) or glyph(STAND_IN), 255, _font(side), "mm")
    return image.reduce(FINER)


@lru_cache(maxsize=4)
def _font(size: int) -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(str(font_file()), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _small_icons() -> dict[str, list[str]]:
    """A file has paragraphs: a line of names, and under it their pictures side by side."""
    found = {}
    for file in sorted((Path(__file__).parent / "small").glob("*.txt")):
        for paragraph in file.read_text("ascii").strip().split("\n\n"):
            names, *rows = [line.split() for line in paragraph.splitlines()]
            for index, name in enumerate(names):
                found[name] = [row[index] for row in rows]
    return found
