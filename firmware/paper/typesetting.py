"""Two ways to put a line on paper: the printer's own characters, or the box's fonts as dots."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import ClassVar, Protocol, TypeAlias
from unicodedata import normalize

from PIL import Image, ImageChops

from firmware.panel import fonts
from firmware.panel.canvas import paint
from firmware.panel.layout import pictures
from firmware.panel.layout.marks import Fill, Mark, Text
from firmware.panel.layout.text import break_lines
from games.kit.pictures import Picture
from hal.escpos import COLUMN_DOTS, LINE_ROWS
from hal.protocols import Printer, TextLine

Part: TypeAlias = TextLine | Image.Image
ZOOM = 2  # one dot is an eighth of a millimetre, too fine a stroke for thermal paper
PICTURE_MARGIN = 4
TYPE_FONT = "10x20"  # the nearest to a printer's own type
TYPE_ROWS = 24


class Style(Enum):
    BODY = auto()
    BOLD = auto()
    HEADLINE = auto()


class Typesetter(Protocol):
    """Widths and positions are in a unit of its own."""

    width: int

    def spell(self, text: str) -> str: ...

    def measure(self, text: str, style: Style = Style.BODY) -> int: ...

    def line(self, runs: Sequence[tuple[int, str]]) -> Part:
        """Pieces of body text, each at its position, from left to right."""

    def centred(self, text: str, style: Style) -> Part: ...

    def rule(self) -> Part: ...

    def picture(self, picture: Picture) -> Sequence[Part]: ...


class Characters:
    """A line that would lose a letter or an accent goes as a picture, unless the style is plain."""

    def __init__(self, printer: Printer) -> None:
        self.width = printer.columns
        self._printer = printer

    def spell(self, text: str) -> str:
        if self._printer.style == "plain":
            return self._printer.spell(text)
        return _spelt(text, self._printer, keeping=_is_drawable_letter)

    def measure(self, text: str, style: Style = Style.BODY) -> int:
        return len(text) * (2 if style is Style.HEADLINE else 1)

    def line(self, runs: Sequence[tuple[int, str]]) -> Part:
        text = ""
        for position, run in runs:
            text = text.ljust(position) + run
        return self._printable(TextLine(text))

    def centred(self, text: str, style: Style) -> Part:
        bold, large = style is not Style.BODY, style is Style.HEADLINE
        return self._printable(TextLine(text, bold, large, centred=True))

    def rule(self) -> Part:
        return TextLine("-" * self.width)

    def picture(self, picture: Picture) -> Sequence[Part]:
        if self._printer.style != "plain":
            return [_drawn(picture, self._printer.dots)]
        lines = []
        for row in map(self.spell, pictures.as_characters(picture)):
            lines += [row] if len(row) <= self.width else break_lines(row, len, self.width)
        width = max(map(len, lines))
        return [TextLine(line.ljust(width), centred=True) for line in lines]

    def _printable(self, line: TextLine) -> Part:
        if line.text == self._printer.spell(line.text):
            return line
        return as_dots(line, self._printer.dots)


class Dots:
    FONTS: ClassVar = {Style.BODY: "7x13", Style.BOLD: "7x13B", Style.HEADLINE: "10x20"}

    def __init__(self, printer: Printer) -> None:
        self.width = printer.dots
        self._printer = printer

    def spell(self, text: str) -> str:
        """Accents and arrows stay, since the fonts have them."""
        return _spelt(text, self._printer, keeping=_is_drawable)

    def measure(self, text: str, style: Style = Style.BODY) -> int:
        return fonts.load(self.FONTS[style]).width(text) * ZOOM

    def line(self, runs: Sequence[tuple[int, str]]) -> Part:
        return self._strip(runs, Style.BODY)

    def centred(self, text: str, style: Style) -> Part:
        return self._strip([((self.width - self.measure(text, style)) // 2, text)], style)

    def rule(self) -> Part:
        return paint([Fill(0, 6, self.width, 2)], self.width, 14)

    def picture(self, picture: Picture) -> Sequence[Part]:
        return [_drawn(picture, self.width)]

    def _strip(self, runs: Sequence[tuple[int, str]], style: Style) -> Image.Image:
        font = fonts.load(self.FONTS[style])
        marks: list[Mark] = [Text(x // ZOOM, 1, text, font) for x, text in runs]
        return _zoomed(paint(marks, self.width // ZOOM, font.height + 2))


def as_dots(line: TextLine, dots: int) -> Image.Image:
    """The line as a printer would type it, column for column, so that it can stand among others."""
    scale = 2 if line.large else 1
    strip = Image.new("1", (dots, max(LINE_ROWS, scale * TYPE_ROWS)))
    if not line.text:
        return strip
    font = fonts.load(TYPE_FONT, proportional=False)
    marks = [Text(COLUMN_DOTS * column + 1, 2, each, font) for column, each in enumerate(line.text)]
    letters = paint(marks, COLUMN_DOTS * len(line.text), TYPE_ROWS)
    if line.bold:
        letters = ImageChops.logical_or(letters, ImageChops.offset(letters, 0, 1))
    letters = letters.resize((scale * letters.width, scale * letters.height))
    strip.paste(letters, ((dots - letters.width) // 2 if line.centred else 0, 0))
    return strip


def _spelt(text: str, printer: Printer, keeping: Callable[[str], bool]) -> str:
    runs = groupby(normalize("NFC", text), keeping)
    return "".join("".join(run) if kept else printer.spell("".join(run)) for kept, run in runs)


def _is_drawable(character: str) -> bool:
    """Beyond ASCII, and in the box's fonts."""
    beyond_ascii = character.isprintable() and not character.isascii()
    return beyond_ascii and fonts.load(TYPE_FONT).has(character)


def _is_drawable_letter(character: str) -> bool:
    return (character.isalnum() or character in "¿¡") and _is_drawable(character)


def _drawn(picture: Picture, dots: int) -> Image.Image:
    width = dots // ZOOM
    drawing = pictures.draw(picture, fonts.load("9x15"), width)
    page = Image.new("1", (width, drawing.height + 2 * PICTURE_MARGIN))
    corner = (width - drawing.width) // 2, PICTURE_MARGIN
    page.paste(paint(drawing.marks, width, drawing.height), corner)
    return _zoomed(page)


def _zoomed(image: Image.Image) -> Image.Image:
    return image.resize((image.width * ZOOM, image.height * ZOOM))
