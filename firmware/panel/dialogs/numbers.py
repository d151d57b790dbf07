"""How a row of numbers is entered, with four keys or with a number pad."""

from collections.abc import Sequence
from typing import Any

from firmware.panel.dialogs.digits import (
    may_go_on,
    takes_one_digit,
    typed_values,
    value_typed,
    what_is_allowed,
)
from firmware.panel.dialogs.lists import ListDialog
from firmware.panel.layout import edges, lists
from firmware.panel.layout.cards import Sheet
from firmware.panel.layout.edges import Foot
from firmware.panel.layout.lists import Entry, Listing
from firmware.panel.layout.marks import Frame, Piece, together
from firmware.panel.layout.panels import FrameContext
from games.kit import Field, Numbers, say
from games.kit.prompts import Answer
from games.kit.rewording import Words
from hal.protocols import Digit, Key

MOST_TILES = 6


class NumbersDialog(ListDialog):
    """UP and DOWN change the number, DRAW goes on to the next, and BACK to the one before.

    Where every number but the last is one digit, a typed digit goes on to the next by itself.
    The last always waits for DRAW, so that an Enter from habit cannot skip a card.
    """

    kind = "numbers"
    highlight = "value"
    plus = Key.UP
    prompt: Numbers
    leap: int
    _typed: str
    """The digits so far. They take the number's place at DRAW, if it can be that."""

    def __init__(self, prompt: Numbers) -> None:
        super().__init__(prompt)
        self.values = [
            field.value
            if field.value in field.allowed
            else min(field.allowed, key=lambda number: abs(number - field.value))
            for field in prompt.fields
        ]
        self.runs_on = all(map(takes_one_digit, prompt.fields[:-1]))
        self._shows_legend = False
        self._go_to(0)

    @property
    def digits(self) -> list[str]:
        return [] if self.on_last_page else super().digits

    def hint(self, *, has_pad: bool) -> str:
        if self.leap > 1 and not has_pad:
            return say("↕ tens, DRAW: then ones")
        if self._is_last:
            return say("Type it, then Enter") if has_pad else say("↕ changes, DRAW accepts")
        if not has_pad:
            return say("↕ changes, DRAW: next row")
        return say("Type one digit for each") if self.runs_on else say("Type it, then Enter")

    def entries(self, prompt: Any) -> Sequence[Entry]:
        shown = [prompt.shown(index, value) for index, value in enumerate(self.values)]
        if self._typed:
            value = value_typed(self._field, self._typed)
            shown[self.selected] = (
                self._typed if value is None else prompt.shown(self.selected, value)
            )
        elif self._field.by_tens:
            shown[self.selected] = f"(±{self.leap}) {shown[self.selected]}"
        return [
            Entry(field.label, value, self._legend(index, field), field.icon)
            for index, (field, value) in enumerate(zip(prompt.fields, shown, strict=True))
        ]

    def frame(self, context: FrameContext) -> Frame:
        self._shows_legend = context.has_pad
        return super().frame(context)

    def type_digit(self, digit: Digit) -> Answer | None:
        if not self.on_last_page:
            return super().type_digit(digit)
        field, self.remark = self._field, ""
        goes_on = self._typed not in ("", "0") and may_go_on(field, self._typed)
        self._typed = f"{self._typed if goes_on else ''}{digit}"
        value = value_typed(field, self._typed)
        if value is None and not may_go_on(field, self._typed):
            self.remark = what_is_allowed(field)
        elif value is not None and self.runs_on and not self._is_last:
            self.values[self.selected] = value
            self._go_to(self.selected + 1)
            self._has_run_on = True
        return None

    def in_focus(self, words: Words) -> list[str]:
        """A digit that has moved the cursor on is read back first."""
        entries = self.entries(self.shown_in(words))
        left = entries[self.selected - 1 : self.selected] if self._has_run_on else []
        return [*(f"{entry.label}\t{entry.value}" for entry in left), *super().in_focus(words)]

    @property
    def _field(self) -> Field:
        return self.prompt.fields[self.selected]

    @property
    def _is_last(self) -> bool:
        return self.selected + 1 == len(self.values)

    def _take_what_was_typed(self) -> bool:
        if self._typed:
            if (value := value_typed(self._field, self._typed)) is None:
                return False
            self.values[self.selected], self._typed, self.leap = value, "", 1
        return True

    def _list(self, sheet: Sheet, intro: Piece, context: FrameContext) -> Frame:
        """A few numbers that all have icons stand side by side, as tiles."""
        entries, style = self.entries(self.shown_in(context.words)), sheet.style
        reply = context.words(say("Done") if self._is_last else say("Next"))
        label = entries[self.selected].label
        how = context.words(say("Type: {label}", label=label)) if context.has_pad else f"↕ {label}"
        hints = (context.message,) if context.message else (how, label)
        foot = edges.foot(Foot(reply, hints), style, sheet.width)
        bottom = sheet.panel.height - sheet.under - foot.height
        top, across = sheet.top + 2 + intro.height, sheet.inner // len(entries) - 4
        fit = all(entry.icon and style.bold.width(entry.value) <= across for entry in entries)
        fit &= 1 < len(entries) <= MOST_TILES and len(foot.text) > 1
        fit &= not any(entry.detail for entry in entries)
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
        if not self._take_what_was_typed() and key is Key.DRAW:
            self.remark = what_is_allowed(self._field)
        elif key is not Key.DRAW:
            field, self._typed = self._field, ""
            allowed = field.allowed
            leap = self.leap if key is Key.UP else -self.leap
            index = allowed.index(self.values[self.selected]) + leap
            index = index % len(allowed) if field.wraps else max(0, min(index, len(allowed) - 1))
            self.values[self.selected] = allowed[index]
        elif self.leap > 1:
            self.leap = 1
        elif not self._is_last:
            self._go_to(self.selected + 1)
        else:
            return list(self.values)
        return None

    def step_back(self) -> bool:
        self.remark = ""
        if self._typed:
            self._typed = self._typed[:-1]
            return True
        before = self.selected, self.leap
        back_to_tens = self.leap == 1 and self._field.by_tens
        self._go_to(self.selected if back_to_tens else max(0, self.selected - 1))
        return (self.selected, self.leap) != before

    def _go_to(self, index: int) -> None:
        self.selected, self._typed, self._has_run_on = index, "", False
        self.leap = 10 if self.prompt.fields[index].by_tens else 1

    def _legend(self, index: int, worded: Field) -> str:
        """Which digit stands for which label."""
        values = typed_values(self.prompt.fields[index]) if self._shows_legend else {}
        labels = dict(zip(worded.allowed, worded.labels, strict=False))
        return ", ".join(f"{digit}\xa0{labels[value]}" for digit, value in values.items())
