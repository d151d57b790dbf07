"""Pictures as marks, in proportion to the text beside them."""

from typing import NamedTuple

from firmware.panel import icons
from firmware.panel.fonts import Font
from firmware.panel.layout import plots
from firmware.panel.layout.artwork import artwork_marks
from firmware.panel.layout.marks import Fill, Icon, Mark, Piece, Text, centred_in, outline, stacked
from firmware.panel.layout.panels import Style, pitch
from games.kit.pictures import Artwork, Cards, Dice, Grid, Picture, Plot, Slots, Spaces

FACE_ICONS = {"heart": "heart", "bolt": "lightning-bolt", "claw": "claws"}
NARROWEST_SLOT, GAP_BETWEEN_SLOTS = 6, 6
SUITS = str.maketrans("♠♥♦♣", "shdc")


class Drawing(NamedTuple):
    piece: Piece
    width: int


def draw(picture: Picture, style: Style, width: int, cursor: int | None = None) -> Drawing:
    """`cursor` underlines one die. Below 0 it only keeps the room for that."""
    if isinstance(picture, Plot):
        return Drawing(stacked(plots.charts(picture, style, width, width), style.margin), width)
    if isinstance(picture, Grid):
        marks, across, height = _grid(picture, style, width)
    elif isinstance(picture, Artwork):
        marks, across, height = artwork_marks(picture, style, width)
    elif isinstance(picture, Slots):
        in_one_row = None if style.bar else _slots_in_one_row(picture, style.body, width)
        marks, across, height = in_one_row or _slots(picture, style.body, width)
    else:
        marks, across, height = _faces(picture, style, width, cursor)
    return Drawing(Piece(marks, as_characters(picture), height), across)


def goes_beside_the_text(picture: Picture) -> bool:
    is_one_die = isinstance(picture, Dice) and len(picture.faces) == 1
    return is_one_die or isinstance(picture, Grid | Artwork)


def as_characters(picture: Picture) -> list[str]:
    """For scripts, and for printers that take no images. Square brackets mark."""
    if isinstance(picture, Artwork):
        return [f"[{picture.label or '#'}]"]
    if isinstance(picture, Plot):
        return plots.as_characters(picture, picture.tracks)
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
    blank = "o" if isinstance(picture, Spaces) else "|"
    faces = [face.translate(SUITS) or blank for face in picture.faces]
    return [" ".join(f"[{face}]" if i in picture.marked else face for i, face in enumerate(faces))]


def _box(x: int, y: int, width: int, height: int, radius: int, *, marked: bool) -> list[Mark]:
    if marked:
        return [Fill(x, y, width, height, radius)]
    return outline(x, y, width, height, 1 + height // 24, radius)


def _grid(grid: Grid, style: Style, width: int) -> tuple[list[Mark], int, int]:
    gap = 1 + style.icon // 12
    step = max(4, min(style.icon + gap - 1, width // max(grid.columns, 1)))
    marks = []
    for row in range(grid.rows):
        for column in range(grid.columns):
            marked = (row + 1, column + 1) in grid.marked
            marks += _box(column * step, row * step + 1, step - gap, step - gap, 0, marked=marked)
    return marks, grid.columns * step - gap, grid.rows * step + 1


def _faces(
    picture: Dice | Cards | Spaces, style: Style, width: int, cursor: int | None
) -> tuple[list[Mark], int, int]:
    """In a row, which goes on underneath if it must."""
    font, is_a_die = style.title if style.bar else style.bold, isinstance(picture, Dice)
    side = font.height + font.height // 3 + is_a_die
    gap = max(1, side // 7)
    if is_a_die and (crowded := (width + 1) // max(len(picture.faces), 1)) < side + gap:
        side, gap = max(font.height + 2, min(side, crowded - 1)), 1
    if isinstance(picture, Cards) and not style.bar:
        font, side, gap = style.body, pitch(style.body) + 3, 1
    radius = side // 2 if isinstance(picture, Spaces) else side // 7 + 1
    height = side + (2 if cursor is None else 4)
    marks: list[Mark] = []
    x = y = widest = 0
    for index, face in enumerate(picture.faces):
        if not face and isinstance(picture, Cards):
            x += 3 * gap
            continue
        icon = FACE_ICONS.get(face) if is_a_die else None
        across = side if icon else max(side - 3 * isinstance(picture, Cards), font.width(face) + 3)
        if x and x + across > width:
            x, y = 0, y + height
        marks += _box(x, y, across, side, radius, marked=index in picture.marked)
        if icon:
            size = side - side // 4 - 1
            size = size if size >= icons.SMALLEST_FROM_THE_FONT else icons.SMALL
            marks.append(Icon(x + (side - size) // 2, y + (side - size) // 2, icon, size))
        elif face:
            left = x + (across + 1 - font.width(face)) // 2
            marks.append(Text(left, y + centred_in(side, font), face, font))
        if index == cursor:
            marks.append(Fill(x, y + side + 1, across, 2))
        widest, x = max(widest, x + across), x + across + gap
    return marks, widest, y + height


def _slots_in_one_row(slots: Slots, font: Font, width: int) -> tuple[list[Mark], int, int] | None:
    """None unless the labels leave the slots room enough."""
    labels, down = sum(font.width(label) + 3 for label, _, _ in slots.rows), pitch(font)
    room = width + 2 - labels - GAP_BETWEEN_SLOTS * (len(slots.rows) - 1)
    step = min(down - 1, room // max(1, sum(count for _, count, _ in slots.rows)))
    if step < NARROWEST_SLOT or not slots.rows[1:]:
        return None
    marks: list[Mark] = []
    x = 0
    for label, count, marked in slots.rows:
        marks.append(Text(x, 0, label, font))
        x += font.width(label) + 3
        for slot in range(count):
            marks += _box(x + slot * step, 0, step - 2, down - 1, 1, marked=slot == marked)
        x += count * step + GAP_BETWEEN_SLOTS
    return marks, x - GAP_BETWEEN_SLOTS - 2, down


def _slots(slots: Slots, font: Font, width: int) -> tuple[list[Mark], int, int]:
    left = max(font.width(label) for label, _, _ in slots.rows) + 4
    most, down = max(count for _, count, _ in slots.rows), pitch(font)
    step = max(5, min(down + 4, (width - left + 2) // most))
    marks: list[Mark] = []
    for row, (label, count, marked) in enumerate(slots.rows):
        marks.append(Text(0, row * down, label, font))
        for slot in range(count):
            marks += _box(
                left + slot * step, row * down, step - 2, down - 2, 1, marked=slot == marked
            )
    return marks, left + most * step - 2, len(slots.rows) * down
