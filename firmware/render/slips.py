"""A card laid out for paper: whole, unpaged, and under the name of its game."""

from collections.abc import Sequence

from PIL import Image

from firmware import fonts
from firmware.layout import pictures
from firmware.layout.text import NO_BREAK_SPACE, break_lines
from firmware.printout import Printout
from firmware.render.canvas import paint
from games.kit.pictures import Picture
from hal.protocols import Printer, Slip, TextLine

GUTTER = " " * 4
PICTURE_ZOOM = 2
LIST_FROM = 5
"""Sentences. From this many on, a card is a checklist, and each gets a dash."""


def slip_for(printout: Printout, printer: Printer) -> Slip:
    title, prompt, status = printout
    columns = printer.columns

    def wrapped(text: str, width: int = columns) -> list[str]:
        words = [printer.spell(word) for word in text.split(NO_BREAK_SPACE)]
        return break_lines(NO_BREAK_SPACE.join(words), len, width)

    def paragraph(text: str, dash: bool = False) -> list[TextLine]:
        label, tab, value = (part.replace(NO_BREAK_SPACE, " ") for part in text.partition("\t"))
        label, value = printer.spell(label), printer.spell(value)
        if tab and len(label) + len(value) < columns:
            return [TextLine(label + value.rjust(columns - len(label)))]
        parts = text.replace("\t", ": ").split("\n")
        lines = [line for part in parts for line in wrapped(part, columns - 2 * dash)]
        return [TextLine(("  " if n else "- ") * dash + line) for n, line in enumerate(lines)]

    rule = TextLine("-" * columns)
    slip: list[TextLine | Image.Image] = [TextLine(line, centred=True) for line in wrapped(title)]
    slip.append(rule)
    large = all(len(word) <= columns // 2 for word in printer.spell(prompt.headline).split())
    for line in wrapped(prompt.headline, columns // 2 if large else columns):
        slip.append(TextLine(line, bold=True, large=large, centred=True))
    if prompt.picture:
        slip += _picture(prompt.picture, printer)
    for line in prompt.lines:
        slip += paragraph(line, dash=len(prompt.lines) >= LIST_FROM and "\t" not in line)
    if len(prompt.notes) > 1:
        slip.append(TextLine())
    for note in prompt.notes:
        slip += paragraph(note)
    if prompt.cue:
        slip += [TextLine(line, bold=True, centred=True) for line in wrapped(prompt.cue)]
    if status:
        slip += [rule, *_in_two_columns(status, printer)]
    return slip


def _in_two_columns(status: Sequence[tuple[str, str]], printer: Printer) -> list[TextLine]:
    width = (printer.columns - len(GUTTER)) // 2
    cells = [
        f"{printer.spell(label)} ".ljust(width - len(shown := printer.spell(value))) + shown
        for label, value in status
    ]
    if any(len(cell) > width for cell in cells):
        return [TextLine(line) for c in cells for line in break_lines(c, len, printer.columns)]
    return [TextLine(GUTTER.join(cells[n : n + 2])) for n in range(0, len(cells), 2)]


def _picture(picture: Picture, printer: Printer) -> list[TextLine | Image.Image]:
    if printer.style == "plain":
        lines = [printer.spell(line) for line in pictures.as_characters(picture)]
        width = max(map(len, lines))
        return [TextLine(line.ljust(width), centred=True) for line in lines]
    width = printer.dots // PICTURE_ZOOM
    drawing = pictures.draw(picture, fonts.load("9x15"), width)
    page = Image.new("1", (width, drawing.height + 8))
    page.paste(paint(drawing.marks, width, drawing.height), ((width - drawing.width) // 2, 4))
    return [page.resize((page.width * PICTURE_ZOOM, page.height * PICTURE_ZOOM))]
