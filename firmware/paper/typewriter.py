"""Lines in the printer's own type, and the same lines as dots where that type lacks a letter."""

from collections.abc import Callable
from itertools import groupby
from unicodedata import normalize

from PIL import Image, ImageChops

from firmware.panel import fonts
from firmware.panel.canvas import paint
from firmware.panel.layout.marks import Text
from hal.escpos import COLUMN_DOTS, LINE_ROWS
from hal.protocols import Printer, TextLine

FONT = "typewriter"
TYPE_ROWS = 24


def as_dots(line: TextLine, dots: int) -> Image.Image:
    """The line as a printer would type it, column for column, so that it can stand among others."""
    scale = 2 if line.large else 1
    strip = Image.new("1", (dots, max(LINE_ROWS, scale * TYPE_ROWS)))
    if not line.text:
        return strip
    font = fonts.load(FONT)
    marks = [Text(COLUMN_DOTS * column + 1, 2, each, font) for column, each in enumerate(line.text)]
    letters = paint(marks, COLUMN_DOTS * len(line.text), TYPE_ROWS)
    if line.bold:
        letters = ImageChops.logical_or(letters, ImageChops.offset(letters, 0, 1))
    letters = letters.resize((scale * letters.width, scale * letters.height))
    strip.paste(letters, ((dots - letters.width) // 2 if line.centred else 0, 0))
    return strip


def spelt(text: str, printer: Printer, keeping: Callable[[str], bool]) -> str:
    """In the printer's own characters, but for those to keep and those that lay the text out."""
    runs = groupby(normalize("NFC", text), lambda each: each in "\n\t\xa0" or keeping(each))
    return "".join("".join(run) if kept else printer.spell("".join(run)) for kept, run in runs)
