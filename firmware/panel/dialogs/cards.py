"""How four keys answer each kind of prompt that shows as a card."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from firmware.panel.layout import replies
from firmware.panel.layout.cards import Body, paginate
from firmware.panel.layout.footer import Chip, cue_fits, footer
from firmware.panel.layout.marks import Frame, bottom_of, together
from firmware.panel.layout.panels import FrameContext, Panel
from firmware.panel.layout.table_view import card_size, table_area
from games.kit import Ask, Dice, PickMany, Prompt, say
from games.kit.prompts import Answer
from games.kit.rewording import Words, reworded
from hal.protocols import Key

MORE, PAGE_BACK = say("More"), say("Page back")
TALL = 100
BALLOT_KEYS = {Key.UP: "↑", Key.DOWN: "↓", Key.DRAW: "DRAW"}


class Dialog:
    """The cursor, page and half-made answer of one prompt. None of it is saved."""

    kind = "card"

    def __init__(self, prompt: Prompt[Any]) -> None:
        self.prompt = prompt
        self.selected = 0
        self._shown: tuple[Words, Prompt[Any]] = str, prompt

    @property
    def replies(self) -> list[str]:
        """What UP and DOWN go through now."""
        return self.replies_in(str)

    def replies_in(self, words: Words) -> list[str]:
        return list(self.shown_in(words).labels)

    def shown_in(self, words: Words) -> Any:
        """The prompt in the player's language."""
        if self._shown[0] is not words:
            self._shown = words, reworded(self.prompt, words)
        return self._shown[1]

    def frame(self, context: FrameContext) -> Frame:
        raise NotImplementedError

    def press(self, key: Key) -> Answer | None:
        """UP, DOWN or DRAW. Returns the answer once there is one."""
        if key is Key.DRAW:
            return self.confirm()
        self.selected = (self.selected + (1 if key is Key.DOWN else -1)) % len(self.replies)
        return None

    def confirm(self) -> Answer | None:
        return self.selected

    def step_back(self) -> bool:
        """True if BACK was used up inside the dialog."""
        return False

    def conceal(self) -> None:
        """Cover whatever is secret."""


def with_table(frame: Frame, context: FrameContext) -> Frame:
    if context.table and context.panel.shows_table:
        return together(frame, table_area(context.table, context.panel))
    return frame


class CardDialog(Dialog):
    """The usual reply waits for the last page. The others can be given on any."""

    lists_replies = True

    def __init__(self, prompt: Prompt[Any], labels: Sequence[str] = ()) -> None:
        super().__init__(prompt)
        self.labels = labels or prompt.labels
        self.page = 0
        self.pages: list[Frame] = []
        self._paged_for: tuple[Body, Panel, int] | None = None
        self._reply_rows: list[list[str]] = []
        """The other replies, where the card has room to list them."""

    @property
    def on_last_page(self) -> bool:
        return self.page >= len(self.pages) - 1

    def replies_in(self, words: Words) -> list[str]:
        usual = self.labels[0] if self.on_last_page else MORE
        return list(map(words, [usual, *self.labels[1:], *([PAGE_BACK] if self.page else [])]))

    def confirm(self) -> Answer | None:
        if self.selected == len(self.labels):
            self.page, self.selected = self.page - 1, 0
        elif not self.selected and not self.on_last_page:
            self.page += 1
        else:
            return self.selected
        return None

    @property
    def list_is_open(self) -> bool:
        """The replies cover the card. Coming back to the usual one, or BACK, uncovers it."""
        return bool(self.selected and self.lists_replies and not self._reply_rows)

    def step_back(self) -> bool:
        was_open, self.selected = self.list_is_open, 0
        return was_open

    def body(self, words: Words) -> Body:
        prompt = self.shown_in(words)
        assumes = [each.statement for each in prompt.assumes]
        others = tuple(map(words, self.labels[1:])) if self.lists_replies else ()
        return Body(
            prompt.headline, prompt.lines, prompt.notes, prompt.picture, None, others, assumes
        )

    def chip(self, words: Words) -> Chip:
        labels = self.replies_in(words)
        return Chip(labels[self.selected], f"↓{len(labels) - 1}" if labels[1:] else "")

    def frame(self, context: FrameContext) -> Frame:
        words = context.words
        scale, cue, body = context.panel.footer, words(self.prompt.cue), self.body(words)
        width, height = card_size(context.table, context.panel)
        height -= scale.body.height
        if self.prompt.shows_table and not context.panel.shows_table:
            body = body._replace(table=context.table[: self.prompt.table_lines])
        usual = Chip(words(self.labels[0]), f"↓{len(self.labels)}")  # with room for Page back
        if cue and (context.warning or context.countdown or not cue_fits(cue, usual, scale, width)):
            body, cue = body._replace(notes=[*body.notes, cue]), ""
        if self._paged_for != (body, context.panel, height):
            self._paged_for = body, context.panel, height
            self._paginate(body, context.panel, width, height)

        if not self.on_last_page:
            cue = words(say("Page {page} of {pages}", page=self.page + 1, pages=len(self.pages)))
        message = context.notice or context.countdown or context.warning
        page = self.pages[self.page]
        foot = footer(message or cue, self.chip(words), scale, width, height, urgent=bool(message))
        if self.list_is_open:
            bottom = height if message else height + scale.body.height
            if self.prompt.cue.endswith(":"):  # the replies answer it, and not the headline
                page = replies.heading(words(self.prompt.cue), scale, width)
            page = replies.over_the_card(
                page, self.replies_in(words), self.selected, scale, width, bottom
            )
            return with_table(together(page, foot) if message else page, context)
        if rows := self._reply_rows:
            listed = replies.under_the_card(rows, self.selected - 1, scale.small, width, height)
            page = together(page, listed)
        return with_table(together(page, foot), context)

    def _paginate(self, body: Body, panel: Panel, width: int, height: int) -> None:
        """A tall card always lists its replies. A lower one does if that costs no page."""
        paged = partial(paginate, scales=panel.scales, width=width, large_type=panel.large_type)
        self.pages, self._reply_rows = paged(body, height=height), []
        font, others = panel.footer.small, body.other_replies
        rows = replies.in_rows(others, font, width - 2) if panel.shows_table else []
        if rows and (room := height - len(rows) * font.height - 3) >= height // 2:
            pages = paged(body._replace(other_replies=()), height=room)
            if all(page.fits for page in pages) and (
                height >= TALL or len(pages) <= len(self.pages)
            ):
                spare = height - 3 - max(bottom_of(mark) for page in pages for mark in page.marks)
                one_each = [[label] for label in others]
                self.pages = pages
                self._reply_rows = one_each if spare >= len(others) * font.height else rows
        if self.page >= len(self.pages):
            self.page, self.selected = len(self.pages) - 1, 0


class BallotDialog(CardDialog):
    """Each reply has a key of its own, so that no vote takes longer than another."""

    lists_replies = False
    prompt: Ask[Any]

    @property
    def keys(self) -> list[Key]:
        return list(BALLOT_KEYS)[-len(self.labels) :]

    def body(self, words: Words) -> Body:
        body, pairs = super().body(words), zip(self.keys, self.labels, strict=True)
        keys = [f"{BALLOT_KEYS[key]}\t{words(label)}" for key, label in pairs]
        return body._replace(lines=[*body.lines, *keys])

    def chip(self, words: Words) -> Chip:
        return Chip("" if self.on_last_page else words(MORE))

    def press(self, key: Key) -> Answer | None:
        if not self.on_last_page:
            self.page += key is Key.DRAW
            return None
        return self.keys.index(key) if key in self.keys else None


class DiceDialog(CardDialog):
    """The cursor starts on Done and walks along the dice. DRAW ticks one."""

    kind = "pick"
    lists_replies = False
    prompt: PickMany[Any]

    def __init__(self, prompt: PickMany[Any]) -> None:
        super().__init__(prompt, [prompt.done, *prompt.labels])
        self.ticked = set(prompt.ticked)

    def body(self, words: Words) -> Body:
        assert isinstance(self.prompt.picture, Dice)
        dice = Dice(self.prompt.picture.faces, sorted(self.ticked))
        return super().body(words)._replace(picture=dice, cursor=self.selected - 1)

    def chip(self, words: Words) -> Chip:
        return Chip(self.replies_in(words)[self.selected], "↕")

    def confirm(self) -> Answer | None:
        index = super().confirm()
        if index == 0:
            return sorted(self.ticked)
        if isinstance(index, int):
            self.ticked ^= {index - 1}
        return None
