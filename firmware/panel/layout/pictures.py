"""Pictures as marks, in proportion to the text beside them."""

from functools import cache
from typing import NamedTuple

from firmware.panel.fonts import Font
from firmware.panel.layout.marks import Bitmap, Fill, Mark, Text, outline
from games.kit.pictures import Cards, Dice, Grid, Picture, Slots

ICON_SIZE = 9
ICONS = {
    "heart": """
        .##...##.
        ####.####
        #########
        #########
        #########
        .#######.
        ..#####..
        ...###...
        ....#....""",
    "bolt": """
        .....###.
        ....###..
        ...###...
        ..###....
        .#######.
        ....###..
        ...###...
        ..##.....
        .#.......""",
    "claw": """
        ..#..#..#
        ..#..#..#
        .##.##.##
        .##.##.##
        .##.##.##
        ##.##.##.
        ##.##.##.
        #..#..#..
        #..#..#..""",
}
SUITS = str.maketrans("♠♥♦♣", "shdc")


class Drawing(NamedTuple):
    marks: list[Mark]
    width: int
    height: int


def draw(picture: Picture, font: Font, width: int, cursor: int | None = None) -> Drawing:
    """`cursor` underlines one die. Below 0 it only keeps the room for that."""
    if isinstance(picture, Grid):
        return _grid(picture, font)
    if isinstance(picture, Dice):
        return _dice(picture, font, width, cursor)
    if isinstance(picture, Cards):
        return _cards(picture, font, width)
    return _slots(picture, font, width)


def as_characters(picture: Picture) -> list[str]:
    """For scripts, and for printers that take no images. Square brackets mark."""
    if isinstance(picture, Grid):
        columns = range(1, picture.columns + 1)
        return [
            "".join("[X]" if (row, column) in picture.marked else " . " for column in columns)
            for row in range(1, picture.rows + 1)
        ]
    if isinstance(picture, Slots):
        return [
            f"{label} " + "".join("[X]" if slot == marked else " . " for slot in range(count))
            for label, count, marked in picture.rows
        ]
    faces = [face.translate(SUITS) or "|" for face in picture.faces]
    return [" ".join(f"[{face}]" if i in picture.marked else face for i, face in enumerate(faces))]


def _box(x: int, y: int, width: int, height: int, font: Font, *, marked: bool) -> list[Mark]:
    if marked:
        return [Fill(x, y, width, height)]
    return outline(x, y, width, height, weight=1 + font.height // 20)


def _grid(grid: Grid, font: Font) -> Drawing:
    side = font.height * 3 // 4
    pitch = side + 2
    marks = []
    for row in range(grid.rows):
        for column in range(grid.columns):
            marked = (row + 1, column + 1) in grid.marked
            marks += _box(column * pitch, row * pitch + 1, side, side, font, marked=marked)
    return Drawing(marks, grid.columns * pitch - 2, grid.rows * pitch)


@cache
def _icon(name: str, zoom: int) -> tuple[int, ...]:
    rows = [row for row in ICONS[name].split() for _ in range(zoom)]
    return tuple(
        sum(1 << y for y, row in enumerate(rows) if row[x // zoom] == "#")
        for x in range(ICON_SIZE * zoom)
    )


def _dice(dice: Dice, font: Font, width: int, cursor: int | None) -> Drawing:
    room = (width + 1) // max(len(dice.faces), 1)
    side = min(15 if font.height < 15 else font.height + 9, room - 1)
    pitch = min(side + 3, room)
    zoom = max(1, (side - 4) // ICON_SIZE)
    marks = []
    for index, face in enumerate(dice.faces):
        x = index * pitch
        marks += _box(x, 0, side, side, font, marked=index in dice.marked)
        if face in ICONS:
            margin = (side - ICON_SIZE * zoom) // 2
            marks.append(Bitmap(x + margin, margin, _icon(face, zoom)))
        else:
            left, top = (side + 1 - font.width(face)) // 2, (side + 1 - font.height) // 2
            marks.append(Text(x + left, top, face, font))
        if index == cursor:
            marks.append(Fill(x, side + 1, side, 2))
    return Drawing(marks, (len(dice.faces) - 1) * pitch + side, side + (1 if cursor is None else 4))


def _cards(cards: Cards, font: Font, width: int) -> Drawing:
    height = font.height + 2
    marks = []
    x = y = widest = 0
    for index, face in enumerate(cards.faces):
        across = max(font.width(face) + 3, font.height) if face else 3
        if x + across > width:
            x, y = 0, y + height + 1
        if face:
            marks += _box(x, y, across, height, font, marked=index in cards.marked)
            marks.append(Text(x + (across + 1 - font.width(face)) // 2, y + 1, face, font))
        widest = max(widest, x + across)
        x += across + 1
    return Drawing(marks, widest, y + height + 1)


def _slots(slots: Slots, font: Font, width: int) -> Drawing:
    left = max(font.width(label) for label, _, _ in slots.rows) + 4
    most = max(count for _, count, _ in slots.rows)
    pitch = min(font.height + 4, (width - left + 2) // most)
    marks: list[Mark] = []
    for row, (label, count, marked) in enumerate(slots.rows):
        y = row * font.height
        marks.append(Text(0, y, label, font))
        for slot in range(count):
            x = left + slot * pitch
            marks += _box(x, y, pitch - 2, font.height - 2, font, marked=slot == marked)
    return Drawing(marks, left + most * pitch - 2, len(slots.rows) * font.height)
