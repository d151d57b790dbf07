"""The body of a card, cut into pages between its parts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from firmware.panel.layout import pictures, plots, text
from firmware.panel.layout.marks import Icon, Piece, Text, height_of, shifted, stacked
from firmware.panel.layout.panels import Panel, pitch
from firmware.panel.layout.rows import Cue, Part, rows_of
from games.kit import Assumption, Change, Deed, Order, Plot, Prompt
from games.kit.parts import text_of
from games.kit.pictures import Picture

SPLITS_FROM_ROWS = 4
"""A shorter paragraph goes to the next page whole."""
_WORDLESS = Picture | Assumption


class Body(NamedTuple):
    parts: Sequence[Part]
    conditions: Sequence[Assumption] = ()
    """They are on the first page, so that they are read before anything is done."""
    picture: Picture | None = None
    icon: str = ""
    cursor: int | None = None
    has_emblems: bool = True
    """Above a list, a large icon would take the room of its rows."""

    @classmethod
    def of(cls, prompt: Prompt[Any], *more: Part) -> "Body":
        """A part whose short wording is empty is left out."""
        lines = [line for line in prompt.lines if isinstance(line, _WORDLESS) or text_of(line)]
        conditions = [each for each in prompt.assumes if each not in lines]
        parts = [*lines, *filter(None, prompt.notes), *more]
        return cls(parts, conditions, prompt.picture, prompt.icon)


class _Block(NamedTuple):
    part: Part | None
    """None if these are only some of its rows."""
    rows: list[Piece]
    holds: Sequence[Part] = ()
    """The parts of the body that end in it."""


class Page(NamedTuple):
    piece: Piece
    ahead: Sequence[Part] = ()
    """The parts of the body that end on a later page."""


def _ends_on_a_bare_condition(page: Sequence[_Block]) -> bool:
    """After plain text, or with a colon at its end, it belongs to the order that follows."""
    if len(page) < 2 or not isinstance(last := page[-1].part, Assumption):
        return False
    return isinstance(page[-2].part, str) or last.condition.endswith(":")


class Pager:
    def __init__(self, panel: Panel, width: int, room: int) -> None:
        self._panel, self._style = panel, panel.style
        self._width, self._room = width, room

    def pages(self, body: Body) -> list[Page]:
        """Each is as tall as its contents. One that is taller than the room could not be cut."""
        small = [part for part in body.parts if self._goes_beside(part)]
        if len(small) == 1 and isinstance(small[0], Picture) and not body.picture:
            words = [part for part in body.parts if part is not small[0]]
            if len(pages := self._paged(body._replace(parts=words, picture=small[0]))) == 1:
                return pages
        return self._paged(body)

    def _paged(self, body: Body) -> list[Page]:
        waiting, beside = self._with_pictures_beside(body.parts), None
        if body.picture:
            drawing = pictures.draw(body.picture, self._style, self._width, body.cursor)
            if self._goes_beside(body.picture):
                beside = drawing
            else:
                waiting.insert(0, _Block(drawing.piece, []))
        indent = beside.width + self._style.margin + 2 if beside else 0
        conditions = [self._block(each, indent) for each in body.conditions]
        reserved = sum(height_of(each.rows) for each in conditions)
        lead = waiting[0].part if waiting else None
        if lead is not None and height_of(self._block(lead, indent).rows) + reserved > self._room:
            waiting, conditions, reserved = [*conditions, *waiting], [], 0

        def finished(blocks: list[_Block], icon: str) -> Piece:
            return self._with_emblem(blocks, icon) if body.has_emblems else self._spaced(blocks)

        def page(piece: Piece) -> Page:
            return Page(piece, [part for block in waiting for part in block.holds])

        first = self._take(waiting, self._room - reserved, indent)
        cues = [block for block in first if isinstance(block.part, Cue)]
        first = [*(block for block in first if block not in cues), *conditions, *cues]
        pages = [page(self._with_picture(first, beside) if beside else finished(first, body.icon))]
        while waiting:
            pages.append(page(finished(self._take(waiting, self._room, 0), "")))
        return pages

    def _goes_beside(self, part: Part) -> bool:
        if not isinstance(part, Picture) or not pictures.goes_beside_the_text(part):
            return False
        return pictures.draw(part, self._style, self._width).width < self._width // 3

    def _with_pictures_beside(self, parts: Sequence[Part]) -> list[_Block]:
        """A small picture among the lines stays beside the line that follows it, on any page."""
        joined: list[_Block] = []
        for part in parts:
            picture = joined[-1].part if joined else None
            if isinstance(picture, Picture) and self._goes_beside(picture):
                drawing = pictures.draw(picture, self._style, self._width)
                block = self._block(part, drawing.width + self._style.margin + 2)
                if (both := self._with_picture([block], drawing)).height <= self._room:
                    joined[-1] = _Block(both, [], [picture, part])
                    continue
            joined.append(_Block(part, [], [part]))
        return joined

    def _block(self, part: Part, indent: int) -> _Block:
        if isinstance(part, Plot):
            charts = plots.charts(part, self._style, self._width - indent, self._room)
            return _Block(part, [chart.moved(indent) for chart in charts])
        if indent and isinstance(part, Order):  # the picture or the emblem stands for its icon
            part = part._replace(icon="")
        rows = rows_of(part, self._style, self._width - indent, in_brief=self._panel.is_smallest)
        return _Block(part, [row.moved(indent) for row in rows])

    def _take(self, waiting: list[_Block], room: int, indent: int) -> list[_Block]:
        """As much from the front of `waiting` as one page holds."""
        page: list[_Block] = []
        while waiting:
            part, rows, holds = waiting[0]
            if part is not None:
                rows = self._block(part, indent).rows
            if height_of(rows) == room + 1 and (
                closer := self._closer([*page, _Block(part, rows)])
            ):
                del waiting[0]
                return closer
            if height_of(rows) > room:
                may_split = isinstance(part, str) and len(rows) >= SPLITS_FROM_ROWS
                count = sum(height_of(rows[: n + 1]) <= room for n in range(len(rows)))
                if page and not (count > 1 and (may_split or height_of(rows) > self._room)):
                    if (
                        isinstance(part, Assumption)
                        and page[1:]
                        and isinstance(page[-1].part, Order | Deed)
                    ):
                        waiting.insert(0, page.pop())  # a condition stays with its line
                    elif isinstance(part, Order) and _ends_on_a_bare_condition(page):
                        waiting.insert(0, page.pop())
                    break
                if rest := rows[max(count, 1) :]:
                    waiting[0] = _Block(None, rest, holds)
                    return [*page, _Block(None, rows[: max(count, 1)])]
            page.append(waiting.pop(0)._replace(rows=rows))
            room -= height_of(rows)
        return page

    def _closer(self, page: list[_Block]) -> list[_Block] | None:
        """One row of the smallest type can give up the pixel under it, which may save a page."""
        font = self._style.body
        for index, (part, rows, _) in enumerate(page):
            is_text = part is not None and not isinstance(part, Piece | Picture)
            if is_text and rows[-1].height == pitch(font) > font.height:
                rows = [*rows[:-1], rows[-1]._replace(height=font.height)]
                return [*page[:index], _Block(part, rows), *page[index + 1 :]]
        return None

    def _with_picture(self, blocks: list[_Block], drawing: pictures.Drawing) -> Piece:
        words, picture = self._spaced(blocks), drawing.piece
        height = max(words.height, picture.height)
        marks = shifted(picture.marks, 0, (height - picture.height) // 2)
        marks += shifted(words.marks, 0, (height - words.height) // 2)
        return Piece(marks, [*picture.text, *words.text], height)

    def _with_emblem(self, blocks: list[_Block], icon: str) -> Piece:
        """The icon of a page's only order, or else the card's, stands large if there is room."""
        parts = [block.part for block in blocks]
        orders = [part for part in parts if isinstance(part, Order)]
        is_a_list = orders[1:] or any(isinstance(p, Deed | Piece | Picture | None) for p in parts)
        if orders and isinstance(parts[0], Order):
            icon = orders[0].icon or icon
        elif orders or any(isinstance(part, Change) for part in parts):
            icon = ""
        fitting = []
        for size in self._style.emblems if icon and blocks and not is_a_list else ():
            indent = size + self._style.margin + 2
            beside = [self._block(part, indent) for part in parts if part is not None]
            rows = [row for block in beside for row in block.rows]
            words = [mark.text for row in rows for mark in row.marks if isinstance(mark, Text)]
            if max(height_of(rows), size) <= self._room and not text.is_broken(words):
                fitting.append((len(rows), size, beside))
        if fitting:
            _, size, beside = min(fitting, key=lambda each: each[0])
            emblem = Piece([Icon(0, 0, icon, size)], [], size)
            return self._with_picture(beside, pictures.Drawing(emblem, size))
        return self._spaced(blocks)

    def _spaced(self, blocks: list[_Block]) -> Piece:
        pieces = [stacked(block.rows) for block in blocks]
        spare = self._room - height_of(pieces)
        return stacked(pieces, gap=max(0, min(self._style.margin + 1, spare // (len(pieces) + 1))))
