"""What every dialog has: a cursor, a page, and its prompt in the player's words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from firmware.panel.dialogs.digits import in_order
from firmware.panel.layout.marks import Frame
from firmware.panel.layout.pages import Page
from firmware.panel.layout.panels import FrameContext
from games.kit import Prompt, say, with_short
from games.kit.prompts import Answer
from games.kit.rewording import Words, reworded
from hal.protocols import Digit, Key

MORE, PAGE_BACK = say("More"), say("Page back")
_MORE_OF = with_short(say("More ({page} of {pages})"), say("More {page}/{pages}"))


class Dialog:
    """The cursor, page and half-made answer of one prompt."""

    kind = "card"
    plus = Key.DOWN
    """The key that the pad's + stands for: on in a list, but up in a number."""

    def __init__(self, prompt: Prompt[Any]) -> None:
        self.prompt = prompt
        self.selected = 0
        self.page = 0
        self.furthest_page = 0
        self._page_ends = [len(prompt.lines)]
        """How many lines are complete by the end of each page. Laying it out finds that."""
        self._worded: dict[Words, Prompt[Any]] = {}

    @property
    def page_count(self) -> int:
        return len(self._page_ends)

    @property
    def lines_shown(self) -> int:
        return self._lines_before(self.furthest_page + 1)

    @property
    def lines_turned(self) -> int:
        """How many are on the pages that the player has gone on from."""
        return self._lines_before(self.furthest_page)

    @property
    def on_last_page(self) -> bool:
        return self.page >= self.page_count - 1

    @property
    def replies(self) -> list[str]:
        """What UP and DOWN go through now."""
        return self.replies_in(str)

    def replies_in(self, words: Words) -> list[str]:
        return list(self.shown_in(words).labels)

    @property
    def digits(self) -> list[str]:
        """The pad's digit for each of `replies`, where it has one."""
        return in_order(len(self.replies))

    def in_focus(self, words: Words) -> list[str]:
        """What the cursor is on, for a voice."""
        return [self.replies_in(words)[self.selected]]

    def from_this_page_on(self) -> Prompt[Any]:
        """The prompt without what earlier pages have shown."""
        if not self.page:
            return self.prompt
        rest = self.prompt.lines[self._lines_before(self.page) :]
        return replace(self.prompt, lines=rest, picture=None, assumes=())

    def shown_in(self, words: Words) -> Any:
        if words not in self._worded:
            self._worded[words] = reworded(self.prompt, words)
        return self._worded[words]

    def frame(self, context: FrameContext) -> Frame:
        raise NotImplementedError

    def press(self, key: Key) -> Answer | None:
        """UP, DOWN or DRAW. Returns the answer once there is one."""
        if key is Key.DRAW:
            return self.confirm()
        self.selected = (self.selected + (1 if key is Key.DOWN else -1)) % len(self.replies)
        return None

    def type_digit(self, digit: Digit) -> Answer | None:
        """As if its reply had been selected, and DRAW pressed."""
        if digit not in self.digits:
            return None
        self.selected = self.digits.index(digit)
        return self.press(Key.DRAW)

    def confirm(self) -> Answer | None:
        return self.selected

    def step_back(self) -> bool:
        """True if BACK was used up inside the dialog."""
        return False

    def conceal(self) -> None:
        """Cover whatever is secret."""

    def _note_pages(self, pages: Sequence[Page], words: Words) -> None:
        lines = [*map(id, self.shown_in(words).lines)]
        self._page_ends = [
            min((lines.index(id(part)) for part in ahead if id(part) in lines), default=len(lines))
            for _, ahead in pages
        ]

    def _lines_before(self, page: int) -> int:
        return self._page_ends[:page][-1] if page else 0

    def _turn_the_page(self) -> None:
        self.page += 1
        self.furthest_page = max(self.furthest_page, self.page)

    def _more(self, words: Words) -> str:
        return words(_MORE_OF.fill(page=self.page + 1, pages=self.page_count))
