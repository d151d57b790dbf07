"""What every dialog has: a cursor, a page, and its prompt in the player's words."""

from dataclasses import replace
from typing import Any

from firmware.panel.dialogs.digits import in_order
from firmware.panel.layout.marks import Frame
from firmware.panel.layout.panels import FrameContext
from games.kit import Change, Prompt, say, with_short
from games.kit.parts import text_of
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
        self.page_count = 1
        """It is known once the dialog has been laid out."""
        self._worded: dict[Words, Prompt[Any]] = {}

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

    def from_this_page_on(self, words: Words) -> Prompt[Any]:
        """The prompt without the lines that earlier pages have shown, in these words."""
        earlier, passed = "".join("".join(self._earlier_pages()).split()), 0
        if not earlier:
            return self.prompt
        for number, line in enumerate(self.shown_in(words).lines, 1):
            wordings = (line.sentence, line.label) if isinstance(line, Change) else (text_of(line),)
            for wording in filter(
                None, ("".join(each.partition("\t")[0].split()) for each in wordings)
            ):
                if wording in earlier:
                    earlier, passed = earlier.partition(wording)[2], number
                    break
        return replace(self.prompt, lines=self.prompt.lines[passed:], picture=None, assumes=())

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

    def _earlier_pages(self) -> list[str]:
        return []

    def _more(self, words: Words) -> str:
        return words(_MORE_OF.fill(page=self.page + 1, pages=self.page_count))
