"""A slip drawn dot by dot, as a card worth keeping. Each kind of keepsake has its own design."""

from collections.abc import Iterator, Sequence
from typing import Any

from PIL.Image import Image

from firmware.panel import fonts
from firmware.panel.canvas import paint
from firmware.panel.fonts import Font
from firmware.panel.layout import pictures, text
from firmware.panel.layout.marks import (
    Fill,
    Icon,
    Mark,
    Piece,
    Text,
    height_of,
    outline,
    shifted,
    stacked,
)
from firmware.panel.layout.panels import style_named
from firmware.panel.layout.qr import qr_marks
from firmware.panel.layout.rows import paragraph, rows_of, with_icon
from firmware.paper.printout import Printout
from firmware.paper.typewriter import spelt
from games.kit import Change, Deed, Gauge, Line, Mat, Order, Pick, PickMany, Prompt
from games.kit.parts import text_of
from games.kit.pictures import Picture
from games.kit.rewording import part_reworded, reworded
from hal.protocols import Printer

BORDER, CORNER, PADDING = 3, 20, 16
GAP = Piece(height=10)
TICK_BOX = "checkbox-blank-outline"
WIDEST_GAUGE = 114


class DrawnSlip:
    def __init__(self, printout: Printout, printer: Printer) -> None:
        self._style = style = style_named("paper")

        def drawable(words: str) -> str:
            return spelt(words, printer, lambda each: each.isprintable() and style.body.has(each))

        self._printout = printout
        self._prompt: Prompt[Any] = reworded(printout.prompt, drawable)
        self._table = part_reworded(printout.table, drawable)
        self._sections = [reworded(card, drawable) for card in printout.sections]
        self._qr_caption = drawable(printout.qr_caption)
        self._game = drawable(printout.title.upper())
        self._title, _, self._tag = self._prompt.headline.partition("\t")
        self._dots = printer.dots
        self._width = printer.dots - 2 * (BORDER + PADDING)

    def strips(self) -> list[Image]:
        designs = {
            "set-up": self._set_up,
            "role": self._role,
            "playing card": self._playing_card,
            "score": self._score,
        }
        pieces = designs.get(self._printout.design, self._card)()
        ends = paint(outline(0, 0, self._dots, 2 * CORNER, BORDER, CORNER), self._dots, 2 * CORNER)
        top, bottom = (ends.crop((0, y, self._dots, y + CORNER)) for y in (0, CORNER))
        return [top, *(self._between_borders(piece) for piece in pieces if piece.height), bottom]

    def _card(self) -> Iterator[Piece]:
        yield from (self._caption(self._game), GAP, self._emblem(), self._headline())
        yield from (self._caption(self._tag), GAP, *self._body())
        if self._table:
            yield from (self._rule(), *self._mat())

    def _set_up(self) -> Iterator[Piece]:
        """A checklist under a solid band."""
        yield from (self._band(self._game), GAP, self._emblem(64), self._headline(), GAP)
        yield from self._body(ticks_every_line=True)

    def _role(self) -> Iterator[Piece]:
        """Its lower half folds up over blank paper, and leaves only its owner's name in view."""
        secret = [self._emblem(64), self._headline(), GAP, *self._body()]
        dashes = [Fill(x, 0, 12, 3) for x in range(0, self._width - 11, 22)]
        yield from (self._caption(self._game), self._centred(self._tag, self._style.bold))
        yield from (Piece(height=height_of(secret) + 2 * CORNER), Piece(dashes, [], 24), *secret)

    def _playing_card(self) -> Iterator[Piece]:
        """Its name and its cost in a band, its picture in a window, and its text below."""
        yield from (self._band(self._prompt.headline, self._style.bold), GAP)
        emblem, height = self._emblem(), self._style.emblems[0] + 48
        window = outline(0, 0, self._width, height, BORDER, CORNER // 2)
        yield from (Piece([*window, *shifted(emblem.marks, 0, 24)], [], height), GAP, GAP)
        yield from (*self._body(), GAP, self._caption(self._game))

    def _score(self) -> Iterator[Piece]:
        """A certificate: the verdict between double rules."""
        double = Piece([Fill(0, y, self._width, 2) for y in (8, 14)], [], 28)
        yield from (self._caption(self._game), double, self._emblem(), self._headline())
        yield from (self._caption(self._tag), double, *self._body())
        for card in self._sections:
            yield from (GAP, self._band(card.headline, self._style.bold), GAP, *self._lines(card))
        if self._sections and self._printout.qr:
            yield from (self._rule(), self._caption(self._qr_caption), self._qr())
        yield double

    def _body(self, *, ticks_every_line: bool = False) -> Iterator[Piece]:
        if self._printout.qr and not self._sections:
            yield self._qr()
        yield from self._lines(self._prompt, ticks_every_line=ticks_every_line)

    def _qr(self) -> Piece:
        return Piece(qr_marks(self._printout.qr, self._width), [], self._width)

    def _lines(self, prompt: Prompt[Any], *, ticks_every_line: bool = False) -> Iterator[Piece]:
        lines = prompt.all_lines
        if isinstance(prompt, Pick | PickMany):
            lines += map(Deed, prompt.labels)
        for before, line in zip([None, *lines], lines, strict=False):
            if isinstance(before, Deed) and isinstance(line, Order):
                yield self._rule()
            yield from (self._line(line, ticks_every_line=ticks_every_line), GAP)
        for note in prompt.notes:
            yield from (stacked(paragraph(note, self._style.small, self._width)), GAP)
        yield self._centred(prompt.cue, self._style.body)

    def _line(self, line: Line, *, ticks_every_line: bool) -> Piece:
        style, hanging = self._style, self._width - self._style.indent
        if isinstance(line, Picture):
            piece, width = pictures.draw(line, style, self._width)
            return piece.moved((self._width - width) // 2)
        if isinstance(line, Change):
            line = line._replace(icon=TICK_BOX if line.on_the_board else line.icon)
        elif isinstance(line, Order) or (ticks_every_line and isinstance(line, str)):
            font = style.body if ticks_every_line else style.bold
            rows = paragraph(text_of(line).replace("\n", " "), font, hanging)
            return stacked(with_icon(rows, TICK_BOX, style, font))
        return stacked(rows_of(line, style, self._width))

    def _mat(self) -> Iterator[Piece]:
        style, across = self._style, self._width // WIDEST_GAUGE
        for line in self._table:
            if not isinstance(line, Mat):
                yield stacked(rows_of(line, style._replace(body=style.small), self._width))
                continue
            yield self._centred(line.owner, style.bold)
            for first in range(0, len(line.gauges), across):
                yield from (self._gauges(line.gauges[first : first + across]), GAP)
            yield self._centred(", ".join(line.holds), style.small)

    def _gauges(self, gauges: Sequence[Gauge]) -> Piece:
        """Side by side, each with its number beside its icon and its label under them."""
        style, width = self._style, self._width // len(gauges)
        columns = []
        for gauge in gauges:
            inside = width - style.indent * bool(gauge.icon)
            rows = paragraph(gauge.reading, style.bold, inside)
            used = max(style.bold.width(row.text[0]) for row in rows) + width - inside
            reading = stacked(with_icon(rows, gauge.icon, style, style.bold)).moved(
                (width - used) // 2
            )
            label = self._centred(gauge.label, style.small, width - 4)
            columns.append(stacked([reading, label]))
        marks = [mark for at, each in enumerate(columns) for mark in each.moved(at * width).marks]
        return Piece(marks, [], max(each.height for each in columns))

    def _headline(self) -> Piece:
        font = fonts.load("paper-title")
        is_too_wide = text.is_broken(text.wrap(self._title, font, self._width))
        return self._centred(self._title, self._style.bold if is_too_wide else font)

    def _emblem(self, size: int = 0) -> Piece:
        size, name = size or self._style.emblems[0], self._printout.emblem
        return (
            Piece([Icon((self._width - size) // 2, 0, name, size)], [], size + 4) if name else GAP
        )

    def _caption(self, words: str) -> Piece:
        return self._centred(words, self._style.small)

    def _band(self, words: str, font: Font | None = None) -> Piece:
        font, inside = font or self._style.small, self._width - 2 * PADDING
        rows = stacked(paragraph(words, font, inside)) if "\t" in words else None
        rows = rows or self._centred(words, font, inside)
        band: list[Mark] = [Fill(0, 0, self._width, rows.height + 16, 8)]
        return Piece([*band, *shifted(rows.marks, PADDING, 8)], [], rows.height + 16)

    def _rule(self) -> Piece:
        return Piece([Fill(0, 8, self._width, BORDER)], [], 26)

    def _centred(self, words: str, font: Font, width: int = 0) -> Piece:
        width = width or self._width
        lines = text.wrap(words.replace("\t", " "), font, width) if words else ()
        rows = [[Text((width - font.width(line)) // 2, 0, line, font)] for line in lines]
        return stacked(Piece(marks, [], font.height) for marks in rows)

    def _between_borders(self, piece: Piece) -> Image:
        sides = [Fill(x, 0, BORDER, piece.height) for x in (0, self._dots - BORDER)]
        marks = [*sides, *shifted(piece.marks, BORDER + PADDING, 0)]
        return paint(marks, self._dots, piece.height)
