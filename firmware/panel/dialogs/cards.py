"""How four keys answer each kind of prompt that shows as a card."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from firmware.panel.dialogs.base import MORE, PAGE_BACK, Dialog
from firmware.panel.layout import edges, keycaps, lists
from firmware.panel.layout.cards import CardLayout, Sheet
from firmware.panel.layout.edges import Foot
from firmware.panel.layout.keycaps import keyed
from firmware.panel.layout.lists import Entry, Listing
from firmware.panel.layout.marks import Frame, shifted, stacked, together
from firmware.panel.layout.pages import Body
from firmware.panel.layout.panels import FrameContext
from firmware.panel.layout.rows import Cue, paragraph
from firmware.panel.layout.text import one_row
from games.kit import (
    Ask,
    Dice,
    Objection,
    PickMany,
    Prompt,
    Reply,
    listed,
    say,
    say_n,
)
from games.kit.parts import has_orders
from games.kit.prompts import Answer
from games.kit.rewording import Words, part_reworded
from hal.protocols import Digit, Key

BALLOT_KEYS = {Key.UP: "↑", Key.DOWN: "↓", Key.DRAW: "DRAW"}
OTHER_REPLIES = say_n("{count} other reply", "{count} other replies")
MORE_REPLIES = say_n("{count} more reply", "{count} more replies")
REPLIES = say_n("{count} reply", "{count} replies")
FIRST_OF = say("{reply} • other replies")
MOST_NAMED = 3


class CardDialog(Dialog):
    """The usual reply waits for the last page. An objection can be given on any."""

    lists_replies = True

    def __init__(self, prompt: Prompt[Any], labels: Sequence[str] = ()) -> None:
        """`labels` take the place of the prompt's own replies."""
        super().__init__(prompt)
        plain = [Reply(label, None) for label in labels or prompt.labels]
        self.options = prompt.replies if isinstance(prompt, Ask) and not labels else plain
        self.labels = [option.label for option in self.options]
        self._layout: CardLayout | None = None
        self._laid_out_for: object = None
        self._has_pad = False

    @property
    def offered(self) -> int:
        """How many replies this page has. One that goes on must not skip an order unread."""
        if self.on_last_page or not (has_orders(self.prompt.lines) and self.lists_replies):
            return len(self.labels)
        before_an_answer = takewhile(lambda each: not isinstance(each, Reply), self.options[1:])
        objections = [at for at, it in enumerate(before_an_answer, 1) if isinstance(it, Objection)]
        return min(len(self.labels), 1 + max([len(self.prompt.assumes), *objections]))

    def replies_in(self, words: Words) -> list[str]:
        usual = self.labels[0] if self.on_last_page else MORE
        return list(
            map(words, [usual, *self.labels[1 : self.offered], *([PAGE_BACK] if self.page else [])])
        )

    def confirm(self) -> Answer | None:
        if self.selected == self.offered:
            self.page, self.selected = self.page - 1, 0
        elif not self.selected and not self.on_last_page:
            self._turn_the_page()
        else:
            return self.selected
        return None

    @property
    def list_is_open(self) -> bool:
        """The replies cover the card. Coming back to the usual one, or BACK, uncovers it."""
        in_view = self._layout.replies_in_view if self._layout else 0
        return self.lists_replies and self.selected > min(in_view, self.offered - 1)

    def step_back(self) -> bool:
        had_left_the_usual, self.selected = self.lists_replies and self.selected > 0, 0
        return had_left_the_usual

    def frame(self, context: FrameContext) -> Frame:
        self._has_pad = context.has_pad
        layout = self._laid_out(context)
        if self.list_is_open:
            return self._list_of_replies(layout.sheet, context)
        foot, message = self.foot(layout, context.words), context.message
        style, width = layout.sheet.style, context.panel.width
        if (
            message
            and not foot.icon
            and style.small.width(message) <= edges.room_beside(foot.reply, style, width)
        ):
            foot, message = foot._replace(hints=(message,), icon=""), ""
        return layout.frame(self.page, self.selected, self.offered, foot, message)

    def body(self, sheet: Sheet, words: Words) -> Body:
        return sheet.body(self.shown_in(words))

    def foot(self, layout: CardLayout, words: Words) -> Foot:
        usual = words(self.labels[0]) if self.on_last_page else self._more(words)
        cue = layout.cue_in_the_foot if self.on_last_page else ""
        if not (hints := self._hints(layout, words)):
            if self.page and self.lists_replies and not cue and self.offered == 1:
                return Foot(usual, (words(PAGE_BACK),), "menu-down", is_selected=not self.selected)
            return Foot(usual, (cue,), is_selected=not self.selected)
        beside_the_cue = tuple(f"{hint}   {cue}".rstrip() for hint in hints)
        return Foot(usual, beside_the_cue, "menu-down", is_selected=not self.selected)

    def _hints(self, layout: CardLayout, words: Words) -> list[str]:
        """For the replies that are not in view, the fullest first."""
        hidden = [
            keyed(self.digits[index] if self._has_pad else "", one_row(words(self.labels[index])))
            for index in range(1 + layout.replies_in_view, self.offered)
        ]
        if not hidden:
            return []
        counted = MORE_REPLIES if layout.replies_in_view else OTHER_REPLIES
        counts = [words(each.fill(count=len(hidden))) for each in (counted, REPLIES)]
        named = (
            [("  " if self._has_pad else " • ").join(hidden)] if len(hidden) <= MOST_NAMED else []
        )
        first = [words(FIRST_OF.fill(reply=hidden[0]))] if hidden[1:] else []
        if (conditions := self.shown_in(words).assumes) and not layout.replies_in_view:
            # Under another condition, the first one's reply would seem to answer that.
            page = " ".join(layout.pages[self.page].piece.text)
            on_show = one_row(conditions[0].condition) in page
            named, first = (named, [*first, hidden[0]]) if on_show else ([], [])
        return [*named, *first, *counts, f"+{len(hidden)}"]

    def _laid_out(self, context: FrameContext) -> CardLayout:
        key = context.panel, context.table, context.language, self._has_pad, self._changing_parts()
        if not self._layout or key != self._laid_out_for:
            self._layout, self._laid_out_for = self._new_layout(context), key
            if context.panel.usual and not self._layout.is_readable:
                self._layout = self._new_layout(context._replace(panel=context.panel.usual))
            self._note_pages(self._layout.pages, context.words)
            if self.page >= self.page_count:
                self.page, self.selected = self.page_count - 1, 0
        return self._layout

    def _new_layout(self, context: FrameContext) -> CardLayout:
        words = context.words
        sheet = Sheet(self.shown_in(words), context)
        body, cue = self.body(sheet, words), words(self.prompt.cue)
        if self.lists_replies:
            return CardLayout(sheet, body, cue, words(self.labels[0]), self._entries(words)[1:])
        body = body._replace(parts=[*body.parts, Cue(cue)]) if cue else body
        return CardLayout(sheet, body, "", words(self.labels[0]), ())

    def _changing_parts(self) -> object:
        """Whatever a key can change in the body."""
        return None

    def _entries(self, words: Words) -> list[Entry]:
        return [Entry.of(option) for option in part_reworded(self.options, words)]

    def _list_of_replies(self, sheet: Sheet, context: FrameContext) -> Frame:
        words, style, panel = context.words, sheet.style, sheet.panel
        entries = self._entries(words)[: self.offered]
        if not self.on_last_page:
            entries[0] = Entry(words(MORE))
        if self.page:
            entries.append(
                Entry(words(PAGE_BACK), icon="arrow-left" * any(e.icon for e in entries))
            )
        title = sheet.title
        if context.message:
            title = edges.banner(context.message, style, sheet.width)
        room = panel.height - sheet.under - title.height - 1
        highlight = "icon" if panel.is_smallest else "row"
        listing = Listing(entries, self.selected, highlight, self.digits if self._has_pad else ())
        rows = lists.lay_out(listing, style, sheet.width, room)
        rows = rows._replace(marks=shifted(rows.marks, 0, title.height + 1))
        return together(title.at(0, 0), rows, sheet.mat_above(panel.height))


class Placard(CardDialog):
    """A card that no key answers."""

    lists_replies = False

    def foot(self, layout: CardLayout, words: Words) -> Foot:
        return Foot("")

    def in_focus(self, words: Words) -> list[str]:
        return []


class BallotDialog(CardDialog):
    """Each reply has a key and a digit of its own, so that no vote takes longer than another."""

    lists_replies = False
    prompt: Ask[Any]

    @property
    def keys(self) -> list[Key]:
        return list(BALLOT_KEYS)[-len(self.labels) :]

    def body(self, sheet: Sheet, words: Words) -> Body:
        body, font, rows = super().body(sheet, words), sheet.style.body, []
        across = sheet.inner - keycaps.cap_width(font) * self._has_pad
        for index, (key, label) in enumerate(zip(self.keys, self.labels, strict=True)):
            row = stacked(paragraph(f"{BALLOT_KEYS[key]}\t{words(label)}", font, across))
            rows.append(keycaps.beside(str(index), row, font) if self._has_pad else row)
        return body._replace(parts=[*body.parts, stacked(rows)])

    def foot(self, layout: CardLayout, words: Words) -> Foot:
        return Foot("" if self.on_last_page else self._more(words))

    def press(self, key: Key) -> Answer | None:
        if not self.on_last_page:
            if key is Key.DRAW:
                self._turn_the_page()
            return None
        return self.keys.index(key) if key in self.keys else None

    def type_digit(self, digit: Digit) -> Answer | None:
        """The cursor does not move, so nothing is left behind to show the vote."""
        if not self.on_last_page:
            return self.press(Key.DRAW) if digit is Digit.ZERO else None
        return int(digit) if int(digit) < len(self.labels) else None


class DiceDialog(CardDialog):
    """The cursor starts on Done and walks along the dice. DRAW or its digit ticks one."""

    kind = "pick"
    lists_replies = False
    prompt: PickMany[Any]

    def __init__(self, prompt: PickMany[Any]) -> None:
        super().__init__(prompt, [prompt.done, *prompt.labels])
        self.ticked = set(prompt.ticked)

    def body(self, sheet: Sheet, words: Words) -> Body:
        assert isinstance(self.prompt.picture, Dice)
        dice = Dice(self.prompt.picture.faces, sorted(self.ticked))
        return super().body(sheet, words)._replace(picture=dice, cursor=self.selected - 1)

    def foot(self, layout: CardLayout, words: Words) -> Foot:
        hints = words(say("Choose a die")), "↕"
        if self._has_pad and not self.selected:
            typed = (
                words(say("Type its place: 1 is the left die")),
                words(say("1: left die")),
                "1 2 3",
            )
            return Foot(self.replies_in(words)[0], typed)
        return Foot(self.replies_in(words)[self.selected], hints, "menu-down")

    def confirm(self) -> Answer | None:
        index = super().confirm()
        if index == 0:
            return sorted(self.ticked)
        if isinstance(index, int):
            self.ticked ^= {index - 1}
        return None

    def type_digit(self, digit: Digit) -> Answer | None:
        answer = super().type_digit(digit)
        self.selected = 0  # so that Enter is Done
        return answer

    def in_focus(self, words: Words) -> list[str]:
        numbers = [str(index + 1) for index in sorted(self.ticked)]
        marked = say("Marked: {dice}", dice=listed(numbers) if numbers else say("none"))
        return [words(marked), *super().in_focus(words)]

    def _changing_parts(self) -> object:
        return self.selected, sorted(self.ticked)
