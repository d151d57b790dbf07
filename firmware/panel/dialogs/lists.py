"""How four keys answer each kind of prompt that shows as a list."""

from collections.abc import Sequence
from typing import Any

from firmware.panel.dialogs.base import MORE, Dialog
from firmware.panel.dialogs.digits import digits_for
from firmware.panel.layout import edges, lists
from firmware.panel.layout.cards import Sheet
from firmware.panel.layout.edges import Foot
from firmware.panel.layout.lists import Entry, Listing
from firmware.panel.layout.marks import Frame, Piece, Text, shifted, stacked, together
from firmware.panel.layout.pages import Body, Page
from firmware.panel.layout.panels import FrameContext
from firmware.panel.layout.rows import paragraph
from firmware.panel.layout.text import is_broken
from games.kit import Pick, PickMany, say
from games.kit.prompts import Answer
from games.kit.rewording import Words
from hal.protocols import Digit, Key

FEWEST_ROWS = 2


class ListDialog(Dialog):
    """What the prompt says stands above its list. If that is too much, it has pages before it."""

    kind = "pick"
    highlight = "row"

    def __init__(self, prompt: Any, cursor: int = 0) -> None:
        super().__init__(prompt)
        self.selected = self._first_cursor = cursor
        self.remark = ""
        """What the last digit did, or why it did nothing."""

    def replies_in(self, words: Words) -> list[str]:
        if not self.on_last_page:
            return [words(MORE)]
        return [entry.label for entry in self.entries(self.shown_in(words))]

    def in_focus(self, words: Words) -> list[str]:
        if not self.on_last_page:
            return [words(MORE)]
        entry = self.entries(self.shown_in(words))[self.selected]
        tick = {None: "", True: say("Ticked"), False: say("Not ticked")}[entry.ticked]
        row = f"{entry.label}\t{entry.value}" if entry.value else entry.label
        return [words(self.remark), row, words(tick), entry.detail]

    def hint(self, *, has_pad: bool) -> str:
        return ""

    def entries(self, prompt: Any) -> Sequence[Entry]:
        raise NotImplementedError

    def press(self, key: Key) -> Answer | None:
        self.remark = ""
        if self.on_last_page:
            return self._press_in_the_list(key)
        if key is Key.DRAW:
            self._turn_the_page()
        self.selected = self._first_cursor if self.on_last_page else 0
        return None

    def frame(self, context: FrameContext) -> Frame:
        if self.remark and not context.notice:
            context = context._replace(notice=context.words(self.remark))
        frame = self._frame(context)
        words = [mark.text for mark in frame.marks if isinstance(mark, Text)]
        if context.panel.usual and (is_broken(words) or not frame.fits):
            return self._frame(context._replace(panel=context.panel.usual))
        return frame

    def _press_in_the_list(self, key: Key) -> Answer | None:
        return super().press(key)

    def _frame(self, context: FrameContext) -> Frame:
        prompt, panel = self.shown_in(context.words), context.panel
        sheet, style = Sheet(prompt, context), panel.style
        bottom = panel.height - sheet.under
        foot_top = bottom - edges.foot_height("", style, panel.width)
        least = min(len(self.entries(prompt)), FEWEST_ROWS) * lists.row_pitch(style)
        pages = _pages(sheet, prompt, foot_top - sheet.top, bottom - sheet.top - 1 - least)
        was_on_last_page = self.on_last_page
        self._note_pages(pages, context.words)
        self.page = min(self.page, len(pages) - 1)
        if self.on_last_page:
            self.selected = self.selected if was_on_last_page else self._first_cursor
            return self._list(sheet, pages[-1].piece, context)
        self.selected = 0
        foot = edges.foot(Foot(self._more(context.words), (context.message,)), style, panel.width)
        return together(
            sheet.title.at(0, 0),
            sheet.page_at(pages[self.page].piece, foot_top - sheet.top),
            sheet.mat_above(panel.height - foot.height),
            foot.at(0, panel.height - foot.height),
        )

    def _list(self, sheet: Sheet, intro: Piece, context: FrameContext) -> Frame:
        """A long detail or a message takes its room from the intro, and then from the title.

        Before that, a notice tries the place of the title's tag.
        """
        prompt, style, width = self.shown_in(context.words), sheet.style, sheet.width
        digits = self.digits if context.has_pad else ()
        listing = Listing(self.entries(prompt), self.selected, self.highlight, digits)
        bottom, row = sheet.panel.height - sheet.under, lists.row_pitch(style)
        head = [sheet.title, Piece(height=1), intro.moved(style.margin)]
        room = bottom - stacked(head).height
        if context.message:
            drawn = edges.remark if context.message == context.notice else edges.banner
            under = drawn(context.message, style, width)
        else:
            under = lists.detail_under(listing, style, width, room - FEWEST_ROWS * row)
        least = lists.entry_height(listing, style, width)
        if room - under.height < least and context.notice:
            tagged = sheet.title_tagged(context.notice)
            head[0], under = (tagged, Piece()) if tagged else (head[0], under)
        while head and room - under.height < least:
            room += head.pop().height
        hint = context.words(self.hint(has_pad=context.has_pad))
        if (hint or prompt.cue) and not under.height:
            in_view = min(len(listing.entries), FEWEST_ROWS) if hint else len(listing.entries)
            under = stacked(paragraph(hint or prompt.cue, style.small, sheet.inner))
            under = under.moved(style.margin) if under.height + in_view * row <= room else Piece()
        rows = lists.lay_out(listing, style, width, max(room - under.height, 2))
        rows = rows._replace(marks=shifted(rows.marks, 0, bottom - room))
        under_it = under.at(0, bottom - under.height) if rows.fits else Frame([], [])
        return together(stacked(head).at(0, 0), rows, under_it, sheet.mat_above(sheet.panel.height))


def _pages(sheet: Sheet, prompt: Any, room: int, room_above_the_list: int) -> list[Page]:
    """The last is the one that stands above the list. A closing question stays with the list."""
    body = sheet.body(prompt)._replace(has_emblems=False)
    pages = sheet.pages(body, room)
    if pages[-1].piece.height <= room_above_the_list:
        return pages
    if body.parts[1:] and isinstance(question := body.parts[-1], str):
        (last, *more) = sheet.pages(Body([question], has_emblems=False), room)
        if not more and last.piece.height <= room_above_the_list:
            before = sheet.pages(body._replace(parts=body.parts[:-1]), room)
            return [*(page._replace(ahead=[*page.ahead, question]) for page in before), last]
    return [*pages, Page(Piece())]


class PickDialog(ListDialog):
    def __init__(self, prompt: Pick[Any]) -> None:
        super().__init__(prompt, prompt.selected)

    @property
    def digits(self) -> list[str]:
        return digits_for(self.prompt.labels) if self.on_last_page else super().digits

    def entries(self, prompt: Any) -> Sequence[Entry]:
        return [Entry.of(choice) for choice in prompt.choices]


class TickDialog(ListDialog):
    """Done comes first, so that accepting the ticks on offer is one press."""

    prompt: PickMany[Any]

    def __init__(self, prompt: PickMany[Any]) -> None:
        super().__init__(prompt)
        self.ticked = set(prompt.ticked)

    def entries(self, prompt: Any) -> Sequence[Entry]:
        choices = enumerate(prompt.choices)
        return [
            Entry(prompt.done, icon="check"),
            *(Entry.of(c, i in self.ticked) for i, c in choices),
        ]

    def confirm(self) -> Answer | None:
        if not self.selected:
            return sorted(self.ticked)
        self.ticked ^= {self.selected - 1}
        return None

    def type_digit(self, digit: Digit) -> Answer | None:
        """The cursor goes back to Done, for Enter. The row may be out of view, so it is named."""
        was_in_the_list, answer = self.on_last_page, super().type_digit(digit)
        if was_in_the_list and digit in self.digits[1:]:
            index, self.selected = int(digit) - 1, 0
            told = say("Ticked: {row}") if index in self.ticked else say("Not ticked: {row}")
            self.remark = told.fill(row=self.prompt.labels[index])
        return answer
