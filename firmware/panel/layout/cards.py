"""Where everything stands on a screen: the title, the body, the buttons, the mat and the foot."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from firmware.panel.layout import edges, mat, replies
from firmware.panel.layout.lists import Entry
from firmware.panel.layout.marks import Fill, Frame, Piece, Text, stacked, together
from firmware.panel.layout.pages import Body, Page, Pager
from firmware.panel.layout.panels import FrameContext, style_named
from firmware.panel.layout.rows import Cue, Part
from firmware.panel.layout.text import is_broken, one_row, untabbed
from games.kit import Mat, Order, Prompt, say
from games.kit.rewording import part_reworded

SIDE_WIDTH = 84
MORE_IN_THE_MENU = say("More in the menu")


class Sheet:
    """One prompt's title and mat, and the room that they leave. The prompt is already in words."""

    def __init__(
        self, prompt: Prompt[Any], context: FrameContext, *, with_mat: bool = True
    ) -> None:
        self.panel, self.style = panel, style = context.panel, context.panel.style
        self._prompt, self._context = prompt, context
        self.table = part_reworded(context.table, context.words)
        has_mat = with_mat and panel.mat and self.table
        self.width = panel.width - (SIDE_WIDTH if has_mat and panel.mat == "beside" else 0)
        self.inner = self.width - 2 * style.margin
        self.mat = self._mat(is_the_subject=prompt.shows_table) if has_mat else Piece()
        self.under = self.mat.height if panel.mat == "under" else 0
        """The height that the mat takes from the body."""

        title = edges.title(prompt.headline, prompt.icon, style, self.width)
        self.title = title or edges.title("", prompt.icon, style, self.width) or Piece()
        self._lead: list[Part] = [] if title else [Order(untabbed(prompt.headline))]
        self._table_rows: list[Part] = []
        if prompt.shows_table and not has_mat:
            entries = self.table[: prompt.table_lines]
            self._table_rows += mat.in_brief(entries, style, self.inner, named=True)
        self.top = self.title.height

    def title_tagged(self, tag: str) -> Piece | None:
        """With other words in the place of its tag, if they fit there."""
        words = self._prompt.headline.partition("\t")[0]
        title = edges.title(f"{words}\t{tag}", self._prompt.icon, self.style, self.width)
        if not title or self._lead or title.height != self.title.height:
            return None
        return title._replace(text=[*filter(None, [one_row(words)]), tag])

    def body(self, prompt: Prompt[Any], *more: Part) -> Body:
        """A headline that is too long for the title comes first in it."""
        body = Body.of(prompt, *self._table_rows, *more)
        return body._replace(parts=[*self._lead, *body.parts])

    def pages(self, body: Body, room: int) -> list[Page]:
        return Pager(self.panel, self.inner, room).pages(body)

    def page_at(self, page: Piece, room: int) -> Frame:
        """A little below the title, where there is room to spare."""
        air = max(0, min((room - page.height) // 2, 2 * self.style.margin))
        return page.at(self.style.margin, self.top + air)._replace(fits=page.height <= room)

    def mat_above(self, bottom: int) -> Frame:
        if self.panel.mat == "beside":
            rule = [Fill(self.width + 1, 0, 1, bottom - 1)] if self.mat.height else []
            return together(Frame([*rule], []), self.mat.at(self.width + 4, 1))
        return self.mat.at(0, bottom - self.under)

    def _mat(self, *, is_the_subject: bool) -> Piece:
        """The fullest form that fits. Where it is the card's subject, it gets more rows."""
        panel, style = self.panel, self.style
        across = SIDE_WIDTH - 5 if panel.mat == "beside" else self.inner
        most = panel.mat_rows + (2 if is_the_subject and panel.mat == "under" else 0)
        gauges = [line._replace(holds=()) for line in self.table if isinstance(line, Mat)]
        forms = [mat.as_a_list(self.table, style, across, named=False)] * (panel.mat == "beside")
        for table in filter(None, [self.table, gauges]):
            unnamed, named = (mat.in_brief(table, style, across, named=n) for n in (False, True))
            forms.append(named if len(named) == len(unnamed) else unnamed)
        rows = next((rows for rows in forms if len(rows) <= most), forms[-1])
        if len(rows) > most and style.bar:  # smaller type, before anything is left out
            style = style_named("small")._replace(margin=style.margin)
            rows, most = mat.in_brief(gauges or self.table, style, across, named=False), most + 1
        if len(rows) > most:
            more = mat.in_brief([self._context.words(MORE_IN_THE_MENU)], style, across, named=False)
            rows = [*rows[: most - len(more)], *more]
        strip = stacked(rows)
        if panel.mat == "beside":
            return strip
        air = Piece([Fill(0, 0, panel.width, 1)], [], 1 + self.style.margin // 2)
        return stacked([air, strip.moved(self.style.margin), Piece(height=self.style.margin // 3)])


class _Arrangement(NamedTuple):
    pages: list[Page]
    room: int
    buttons: list[list[replies.Button]]
    cue_in_the_foot: str

    @property
    def fits(self) -> bool:
        return all(page.piece.height <= self.room for page in self.pages)


class CardLayout:
    """A card's pages, with as many of its other replies in view as costs no further page."""

    def __init__(
        self, sheet: Sheet, body: Body, cue: str, reply: str, others: Sequence[Entry]
    ) -> None:
        """The `cue` ends the body, unless the foot is free for it or it would need a page."""
        self.sheet, style, panel = sheet, sheet.style, sheet.panel
        self._bottom = panel.height - edges.foot_height(reply, style, panel.width)
        beside_cue = edges.room_beside(reply, style, panel.width) - style.small.width(cue)
        with_cue = body._replace(parts=[*body.parts, Cue(cue)]) if cue else body
        buttons = replies.in_rows(others, style, sheet.inner) if panel.has_buttons else []

        def arranged(rows: int, *, in_foot: bool = False) -> _Arrangement:
            room = self._bottom - sheet.under - sheet.top - rows * replies.row_height(style)
            in_foot |= beside_cue >= 0 and sum(map(len, buttons[:rows])) == len(others)
            pages = sheet.pages(body if in_foot else with_cue, max(room, 1))
            return _Arrangement(pages, room, buttons[:rows], one_row(cue) * in_foot)

        best = arranged(0)
        if cue and best.pages[1:] and beside_cue >= 6 * style.indent:
            best = min(best, arranged(0, in_foot=True), key=lambda each: len(each.pages))
        for rows in range(1, len(buttons) + 1):
            tried = arranged(rows)
            if len(tried.pages) <= len(best.pages) and tried.fits:
                best = tried
            elif tried.room < 0:
                break
        self.pages, self._room, self._buttons, self.cue_in_the_foot = best
        self.replies_in_view = sum(map(len, self._buttons))

    @property
    def is_readable(self) -> bool:
        pages = [page.piece for page in self.pages]
        marks = [mark for piece in (self.sheet.title, *pages) for mark in piece.marks]
        words = [mark.text for mark in marks if isinstance(mark, Text)]
        return not is_broken(words) and all(page.height <= self._room for page in pages)

    def frame(self, page: int, selected: int, offered: int, foot: edges.Foot, banner: str) -> Frame:
        """Only the first replies are `offered` yet. A `banner` replaces the tag or the title."""
        sheet, style, panel = self.sheet, self.sheet.style, self.sheet.panel
        rows = [[button for button in row if button.number < offered] for row in self._buttons]
        buttons = stacked(replies.drawn(row, selected, style) for row in rows)
        tab = edges.foot(foot, style, panel.width)
        title, body = sheet.title.at(0, 0), sheet.page_at(self.pages[page].piece, self._room)
        if banner:
            piece = sheet.title_tagged(banner) or edges.banner(banner, style, sheet.width)
            title = piece.at(0, 0)
            body = body if piece.height <= sheet.top else Frame([], [])
        return together(
            title,
            body,
            buttons.at(style.margin, sheet.top + self._room),
            sheet.mat_above(self._bottom),
            tab.at(0, panel.height - tab.height),
        )
