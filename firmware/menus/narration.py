"""What the voice says as the screens change."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from firmware.menus.screen import Go, Item, Screen
from firmware.panel.dialogs.base import Dialog
from firmware.panel.dialogs.table import TableAndMenuDialog
from firmware.panel.layout.panels import FrameContext
from firmware.paper.printing import PRINTING_NOW
from firmware.play.spoken import as_sentences, spoken
from firmware.voice import EVERYTHING, NO_ENGINE, NO_SPEAKER, ORDERS, Voice
from games.kit import say
from games.kit.parts import text_of
from games.kit.rewording import Words

SECRET = say("This is secret, so it is not read aloud.")
_UNSPOKEN = PRINTING_NOW, NO_SPEAKER, NO_ENGINE


class Narration:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._shown: tuple[Screen, Dialog, str] | None = None
        self._card_read: Screen | None = None
        """Coming back to it from a menu does not read it again."""
        self._was_timed = False
        self._page = 0
        self._focus: list[str] = []
        self._notice = self._warning = ""

    def items(self) -> list[Item]:
        """For the game's menu. It is empty while the voice is off."""

        def again() -> Go:
            self._card_read = None
            return Go.TO_BOTTOM

        return [Item(say("Say again"), again, icon="account-voice")] * self._voice.is_on

    def pressed(self) -> None:
        self._voice.hush()
        self._notice = ""

    def follow(self, screen: Screen, context: FrameContext) -> None:
        if not self._voice.is_on:
            self._shown = None
            return
        words, shown = context.language, (screen, screen.dialog, screen.dialog.kind)
        is_new, self._shown = shown != self._shown, shown
        if is_new and not self._was_timed:  # what a timer brings waits for its turn
            self._voice.hush()
        self._was_timed = bool(screen.seconds_left) or (self._was_timed and not is_new)
        if screen.dialog.kind == "secret":
            self._voice.say([words(SECRET)] * (is_new and self._voice.reads == EVERYTHING))
            return
        self._voice.say(as_sentences(self._new_messages(context)))
        if self._voice.reads == EVERYTHING or screen.menu:
            self._voice.say(as_sentences(self._news(screen, context, is_new=is_new)))

    def _new_messages(self, context: FrameContext) -> list[str]:
        unspoken = self._notice, self._warning, *map(context.language, _UNSPOKEN)
        self._notice, self._warning = context.notice, context.warning
        return [each for each in (context.notice, context.warning) if each not in unspoken]

    def _news(self, screen: Screen, context: FrameContext, *, is_new: bool) -> Iterator[str]:
        dialog, words, reads = screen.dialog, context.language, self._voice.reads
        table = screen.table if reads == EVERYTHING else ()
        if is_new:
            self._focus = []
            if screen is not self._card_read or reads == EVERYTHING:
                yield from spoken(dialog.prompt, table, words, only_orders=reads == ORDERS)
            self._card_read = screen if screen.menu else self._card_read
        elif dialog.page != self._page:  # the press has cut the card short, so it goes on from here
            page = say("Page {page} of {pages}", page=dialog.page + 1, pages=dialog.page_count)
            rest = replace(dialog.from_this_page_on(), headline=page)
            yield from spoken(rest, table, words, only_orders=reads == ORDERS)
        self._page = dialog.page
        if reads == EVERYTHING or dialog.kind == "numbers":
            focus = dialog.in_focus(words)
            if focus != self._focus and not (is_new and screen.seconds_left):
                yield from focus
                if not dialog.selected or is_new:
                    yield from _others(dialog, words, has_pad=context.has_pad)
            self._focus = focus
        if is_new and isinstance(dialog, TableAndMenuDialog):
            yield from (words(text_of(line)) for line in screen.table)


def _others(dialog: Dialog, words: Words, *, has_pad: bool) -> Iterable[str]:
    """With a pad, each reply and its digit. Without one, the cursor reads them as it moves."""
    replies = dialog.replies_in(words)
    if dialog.kind == "numbers" or not replies[1:]:
        return []
    if not has_pad:
        place = say("{number} of {count}", number=dialog.selected + 1, count=len(replies))
        return [words(place)]
    pairs = enumerate(zip(dialog.digits, replies, strict=True))
    return [f"{digit}: {reply}" for at, (digit, reply) in pairs if digit and at != dialog.selected]
