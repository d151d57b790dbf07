"""How four keys answer each kind of prompt that shows as a list."""

from collections.abc import Sequence
from typing import Any

from firmware.panel.dialogs.base import MORE, Dialog
from firmware.panel.layout import edges, lists
from firmware.panel.layout.cards import Sheet
from firmware.panel.layout.edges import Foot
from firmware.panel.layout.lists import Entry, Listing
from firmware.panel.layout.marks import Frame, Piece, Text, shifted, stacked, together
from firmware.panel.layout.panels import FrameContext
from firmware.panel.layout.rows import paragraph
from firmware.panel.layout.text import is_broken
from games.kit import Numbers, Pick, PickMany, say
from games.kit.prompts import Answer
from games.kit.rewording import Words
from hal.protocols import Key

FEWEST_ROWS = 2
MOST_TILES = 6


class ListDialog(Dialog):
    """What the prompt says stands above its list. If that is too much, it has pages before it."""

    kind = "pick"
    highlight = "row"

    def __init__(self, prompt: Any, cursor: int = 0) -> None:
        super().__init__(prompt)
        self.selected = self._first_cursor = cursor

    def replies_in(self, words: Words) -> list[str]:
        if not self.on_last_page:
            return [words(MORE)]
        return [entry.label for entry in self.entries(self.shown_in(words))]

    @property
    def hint(self) -> str:
        return ""

    def entries(self, prompt: Any) -> Sequence[Entry]:
        raise NotImplementedError

    def press(self, key: Key) -> Answer | None:
        if self.on_last_page:
            return self._press_in_the_list(key)
        self.page += key is Key.DRAW
        self.selected = self._first_cursor if self.on_last_page else 0
        return None

    def frame(self, context: FrameContext) -> Frame:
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
        pages = sheet.pages(sheet.body(prompt)._replace(has_emblems=False), foot_top - sheet.top)
        least = min(len(self.entries(prompt)), FEWEST_ROWS) * lists.row_pitch(style)
        if pages[-1].height + least > bottom - sheet.top - 1:
            pages.append(Piece())
        was_on_last_page, self.page_count = self.on_last_page, len(pages)
        self.page = min(self.page, len(pages) - 1)
        if self.on_last_page:
            self.selected = self.selected if was_on_last_page else self._first_cursor
            return self._list(sheet, pages[-1], context)
        self.selected = 0
        foot = edges.foot(Foot(self._more(context.words), (context.message,)), style, panel.width)
        return together(
            sheet.title.at(0, 0),
            sheet.page_at(pages[self.page], foot_top - sheet.top),
            sheet.mat_above(panel.height - foot.height),
            foot.at(0, panel.height - foot.height),
        )

    def _list(self, sheet: Sheet, intro: Piece, context: FrameContext) -> Frame:
        """A long detail or a message takes its room from the intro, and then from the title."""
        prompt, style, width = self.shown_in(context.words), sheet.style, sheet.width
        listing = Listing(self.entries(prompt), self.selected, self.highlight)
        bottom, row = sheet.panel.height - sheet.under, lists.row_pitch(style)
        head = [sheet.title, Piece(height=1), intro.moved(style.margin)]
        room = bottom - stacked(head).height
        if context.message:
            under = edges.banner(context.message, style, width)
        else:
            under = lists.detail_under(listing, style, width, room - FEWEST_ROWS * row)
        while head and room - under.height < lists.entry_height(listing, style, width):
            room += head.pop().height
        hint = context.words(self.hint) or prompt.cue
        if hint and not under.height:
            under = stacked(paragraph(hint, style.small, sheet.inner)).moved(style.margin)
            under = under if under.height + len(listing.entries) * row <= room else Piece()
        rows = lists.lay_out(listing, style, width, max(room - under.height, 2))
        rows = rows._replace(marks=shifted(rows.marks, 0, bottom - room))
        under_it = under.at(0, bottom - under.height) if rows.fits else Frame([], [])
        return together(stacked(head).at(0, 0), rows, under_it, sheet.mat_above(sheet.panel.height))


class PickDialog(ListDialog):
    def __init__(self, prompt: Pick[Any]) -> None:
        super().__init__(prompt, prompt.selected)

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


class NumbersDialog(ListDialog):
    """UP and DOWN change the number, DRAW goes on to the next, and BACK to the one before."""

    kind = "numbers"
    highlight = "value"
    prompt: Numbers
    leap: int

    def __init__(self, prompt: Numbers) -> None:
        super().__init__(prompt)
        self.values = [
            field.value
            if field.value in field.allowed
            else min(field.allowed, key=lambda number: abs(number - field.value))
            for field in prompt.fields
        ]
        self._go_to(0)

    @property
    def hint(self) -> str:
        if self.selected + 1 < len(self.values):
            return say("↕ changes, DRAW: next row")
        return say("↕ changes, DRAW accepts")

    def entries(self, prompt: Any) -> Sequence[Entry]:
        shown = [prompt.shown(index, value) for index, value in enumerate(self.values)]
        if self.prompt.fields[self.selected].by_tens:
            shown[self.selected] = f"(±{self.leap}) {shown[self.selected]}"
        return [
            Entry(f.label, value, icon=f.icon)
            for f, value in zip(prompt.fields, shown, strict=True)
        ]

    def _list(self, sheet: Sheet, intro: Piece, context: FrameContext) -> Frame:
        """A few numbers that all have icons stand side by side, as tiles."""
        entries, style = self.entries(self.shown_in(context.words)), sheet.style
        is_last = self.selected + 1 == len(entries)
        reply = context.words(say("Done") if is_last else say("Next"))
        label = entries[self.selected].label
        hints = (context.message,) if context.message else (f"↕ {label}", label)
        foot = edges.foot(Foot(reply, hints), style, sheet.width)
        bottom = sheet.panel.height - sheet.under - foot.height
        top, across = sheet.top + 2 + intro.height, sheet.inner // len(entries) - 4
        fit = all(entry.icon and style.bold.width(entry.value) <= across for entry in entries)
        fit &= 1 < len(entries) <= MOST_TILES and len(foot.text) > 1
        if not fit or bottom - top - 1 < style.bold.height + style.icon + 6:
            return super()._list(sheet, intro, context)
        tiles = lists.tiles(
            Listing(entries, self.selected), style, sheet.inner + 2, bottom - top - 1
        )
        head = sheet.title.at(0, 0), intro.at(style.margin, sheet.top + 1)
        foot_top = bottom + sheet.under
        below = sheet.mat_above(foot_top), foot.at(0, foot_top)
        return together(*head, tiles.at(style.margin, top), *below)

    def _press_in_the_list(self, key: Key) -> Answer | None:
        if key is not Key.DRAW:
            field = self.prompt.fields[self.selected]
            allowed = field.allowed
            leap = self.leap if key is Key.UP else -self.leap
            index = allowed.index(self.values[self.selected]) + leap
            index = index % len(allowed) if field.wraps else max(0, min(index, len(allowed) - 1))
            self.values[self.selected] = allowed[index]
        elif self.leap > 1:
            self.leap = 1
        elif self.selected + 1 < len(self.values):
            self._go_to(self.selected + 1)
        else:
            return list(self.values)
        return None

    def step_back(self) -> bool:
        before = self.selected, self.leap
        back_to_tens = self.leap == 1 and self.prompt.fields[self.selected].by_tens
        self._go_to(self.selected if back_to_tens else max(0, self.selected - 1))
        return (self.selected, self.leap) != before

    def _go_to(self, index: int) -> None:
        self.selected = index
        self.leap = 10 if self.prompt.fields[index].by_tens else 1
