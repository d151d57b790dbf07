"""Every card and branch of a pack on one picture."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from PIL import Image, ImageOps

from firmware.library.reports import FileReport
from firmware.maker.drawing import pages_of, slip_of
from firmware.panel import fonts
from firmware.panel.canvas import paint
from firmware.panel.layout.marks import Text
from games.packs.rehearsal import Rehearsal, Sample
from hal.protocols import Slip

MOST_PIXELS = 60_000_000
GAP, CAPTION, GREY, ZOOM = 8, 14, 90, 2


class Tile(NamedTuple):
    caption: str
    picture: Image.Image


def pages_on_panel(size: tuple[int, int], sample: Sample) -> Iterator[Image.Image]:
    for page in pages_of(sample.prompt, sample.table, size):
        yield page.resize((page.width * ZOOM, page.height * ZOOM))


def as_a_slip(
    title: str, draw_roll: Callable[[Slip, int], Image.Image], sample: Sample
) -> Iterator[Image.Image]:
    roll = draw_roll(*slip_of(sample.prompt, sample.table, title))
    yield ImageOps.expand(ImageOps.invert(roll.convert("L")), GAP, 255)


def tiles_of(
    report: FileReport, options: Mapping[str, str], draw: Callable[[Sample], Iterator[Image.Image]]
) -> tuple[list[Tile], bool]:
    """Each under the line or row that it comes from. Also returns whether that is all of them."""
    tiles: list[Tile] = []
    pixels = 0
    rehearsal = Rehearsal(report.pack, options, report.is_late)
    for sample in rehearsal.samples():
        for number, picture in enumerate(draw(sample), 1):
            if (pixels := pixels + picture.width * picture.height) > MOST_PIXELS:
                return tiles, False
            page = f", page {number}" if number > 1 else ""
            tiles.append(Tile(report.place_of(sample.keys) + page, picture))
    return tiles, rehearsal.is_whole


def contact_sheet(tiles: Sequence[Tile]) -> Image.Image:
    across = tiles[0].picture.width + GAP
    area = sum(across * (tile.picture.height + CAPTION) for tile in tiles)
    columns = min(len(tiles), ceil(sqrt(area * 1.5) / across))
    rows = [tiles[first : first + columns] for first in range(0, len(tiles), columns)]
    heights = [max(tile.picture.height for tile in row) + CAPTION + GAP for row in rows]
    sheet, font = Image.new("L", (columns * across + GAP, sum(heights)), GREY), fonts.load("small")
    top = 0
    for row, height in zip(rows, heights, strict=True):
        for column, (caption, picture) in enumerate(row):
            left, words = GAP + column * across, Text(0, 3, caption[-across // 6 + 2 :], font)
            sheet.paste(255, (left, top), paint([words], across, CAPTION))
            sheet.paste(picture, (left, top + CAPTION))
        top += height
    return sheet
