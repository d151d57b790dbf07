"""A slip in the printer's own type, which is quick on a serial line, with small pictures."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from PIL.Image import Image

from firmware.panel import fonts
from firmware.panel.canvas import paint
from firmware.panel.layout import pictures
from firmware.panel.layout.marks import Icon
from firmware.panel.layout.panels import style_named
from firmware.panel.layout.qr import qr_marks
from firmware.panel.layout.text import break_lines, one_row, untabbed
from firmware.paper.printout import Printout
from firmware.paper.typewriter import FONT, as_dots, spelt
from games.kit import Assumption, Change, Deed, Line, Mat, Order, Pick, PickMany, Prompt
from games.kit.parts import text_of
from games.kit.pictures import Picture
from hal.protocols import Printer, TextLine

Part: TypeAlias = TextLine | Image
EMBLEM = 40
TICK, DASH, QUERY = "[ ] ", "- ", "? "
RULES = {"score": "=", "playing card": "*"}
LONGEST_WITH_AN_EMBLEM = 40
"""Lines. A longer slip has no time to spare for one."""


class TypedSlip:
    def __init__(self, printout: Printout, printer: Printer) -> None:
        self._printout = printout
        self._printer = printer
        self._width = printer.columns
        self._has_pictures = printer.style != "plain"

    def lines(self) -> list[Part]:
        printout, prompt = self._printout, self._printout.prompt
        rule = TextLine(RULES.get(printout.design, "-") * self._width)
        head = [*self._centred(printout.title), rule]
        title, _, tag = prompt.headline.partition("\t")
        if printout.design == "role":
            return self._role(title, tag)
        body = [*self._headline(title), *(self._centred(tag) if tag else ()), *self._body()]
        if printout.table and not printout.design:
            body += [rule, *self._table()]
        elif printout.design in RULES:
            body.append(rule)
        if self._has_pictures and printout.emblem and len(body) <= LONGEST_WITH_AN_EMBLEM:
            head.append(paint([Icon(0, 2, printout.emblem, EMBLEM)], EMBLEM, EMBLEM + 6))
        return [*head, *body]

    def _role(self, role: str, owner: str) -> list[Part]:
        """Its lower half folds up over blank paper, and leaves only its owner's name in view."""
        secret = [*self._headline(role), *self._body()]
        blank = [TextLine()] * (len(secret) + 1)
        fold = TextLine(("- " * self._width)[: self._width])
        return [*self._centred(self._printout.title), *self._headline(owner), *blank, fold, *secret]

    def _body(self) -> Iterator[Part]:
        printout, dots = self._printout, self._printer.dots
        has_qr = printout.qr and self._has_pictures
        qr = [paint(qr_marks(printout.qr, dots), dots, dots)] if has_qr else []
        yield from () if printout.sections else qr
        yield from self._lines(printout.prompt)
        for card in printout.sections:
            yield TextLine("-" * self._width)
            yield from self._paragraph(card.headline, bold=True)
            yield from self._lines(card)
        if printout.sections and qr:
            yield from (TextLine("-" * self._width), *self._centred(printout.qr_caption), *qr)

    def _lines(self, prompt: Prompt[Any]) -> Iterator[Part]:
        for line in prompt.all_lines:
            yield from self._line(line)
        for label in prompt.labels if isinstance(prompt, Pick | PickMany) else ():
            yield from self._paragraph(label, DASH * ("\t" not in label))
        for note in prompt.notes:
            yield from self._paragraph(note)
        if prompt.cue:
            yield from self._centred(prompt.cue, bold=True)

    def _table(self) -> Iterator[Part]:
        """A mat that is the only one has the room for a row to each gauge."""
        table = self._printout.table
        is_alone = sum(isinstance(line, Mat) for line in table) == 1
        for line in table:
            rows = [text_of(line)]
            if isinstance(line, Mat) and is_alone:
                gauges = [f"{gauge.label}\t{gauge.reading}" for gauge in line.gauges]
                rows = [line.owner, *gauges, ", ".join(line.holds)]
            for row in filter(None, rows):
                yield from self._paragraph(row)

    def _line(self, line: Line) -> Iterator[Part]:
        if isinstance(line, Picture):
            yield from self._picture(line)
        elif isinstance(line, Assumption):
            yield from self._paragraph(line.condition, QUERY)
        elif isinstance(line, Order) or (isinstance(line, Change) and line.on_the_board):
            yield from self._paragraph(text_of(line).replace("\n", " "), TICK, bold=True)
        elif isinstance(line, Deed | Change):
            yield from self._paragraph(text_of(line), DASH)
        else:
            is_a_step = self._printout.design == "set-up" and "\t" not in line
            yield from self._paragraph(line, TICK * is_a_step)

    def _headline(self, title: str) -> Iterator[Part]:
        """Large, unless that would split a word."""
        words = self._spelt(title).split()
        large = all(2 * len(word) <= self._width for word in words)
        return self._centred(title, bold=True, large=large)

    def _centred(self, text: str, *, bold: bool = False, large: bool = False) -> Iterator[Part]:
        """The lines are evened out, so that no word is left on its own."""
        text, width = self._spelt(text).replace("\t", " "), self._width // (1 + large)
        lines, longest = break_lines(text, len, width), max(map(len, ["", *text.split()]))
        while len(lines) > 1 and (width := max(map(len, lines)) - 1) >= max(longest, 1):
            if len(narrower := break_lines(text, len, width)) > len(lines):
                break
            lines = narrower
        return (self._printable(TextLine(line, bold, large, centred=True)) for line in lines)

    def _paragraph(self, text: str, mark: str = "", *, bold: bool = False) -> Iterator[Part]:
        """It hangs from its `mark`. A tab sends what follows to the right edge, if that fits."""
        text, width = self._spelt(text), self._width - len(mark)
        label, tab, value = text.partition("\t")
        label, value = one_row(label), one_row(value)
        if tab and len(label) + len(value) < width:
            lines = [label + value.rjust(width - len(label))]
        else:
            lines = break_lines(untabbed(text), len, width)
        for number, line in enumerate(lines):
            yield self._printable(TextLine((" " * len(mark) if number else mark) + line, bold))

    def _picture(self, picture: Picture) -> Iterator[Part]:
        if self._has_pictures:
            piece, width = pictures.draw(picture, style_named("paper, small"), self._printer.dots)
            yield paint(piece.marks, max(width, 1), piece.height + 4)
            return
        rows = [self._printer.spell(row) for row in pictures.as_characters(picture)]
        fit = all(len(row) <= self._width for row in rows)
        lines = rows if fit else [line for r in rows for line in break_lines(r, len, self._width)]
        yield from (TextLine(line.ljust(max(map(len, lines))), centred=True) for line in lines)

    def _spelt(self, text: str) -> str:
        return spelt(text, self._printer, lambda c: self._has_pictures and _is_a_letter_to_draw(c))

    def _printable(self, line: TextLine) -> Part:
        """A line that would lose a letter or an accent goes as a picture."""
        if line.text == self._printer.spell(line.text):
            return line
        return as_dots(line, self._printer.dots)


def _is_a_letter_to_draw(character: str) -> bool:
    is_a_letter = character.isalnum() or character in "¿¡"
    return is_a_letter and not character.isascii() and fonts.load(FONT).has(character)
