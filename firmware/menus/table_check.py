"""Check the table on the panel: where the game was left, and then its pieces, a few at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from firmware.menus.corrections import CORRECT, new_value
from firmware.menus.screen import (
    Action,
    Destination,
    Go,
    Instead,
    Item,
    Screen,
    ask,
    menu,
    message,
    offer,
)
from firmware.panel.dialogs.choosing import dialog_for
from firmware.play import table_check
from firmware.play.session import Session
from games.kit import Ask, Deed, Reply, Stat, joined, say

PIECES_A_CARD = 3
OFFER = "welcome back"
TO_THE_PIECES = [Reply(say("Check the pieces"), None), Reply(say("Skip to pieces"), None)]
"""The first waits for the last page, and the second does not."""


class TableCheckScreens:
    """All in one place on the stack, over the game's card."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def offer(self, game_menu: Action, print_card: Callable[[], None]) -> Screen:
        """In the place of the card, which ending the break brings back."""
        go_on = self._session.end_the_break
        replies: list[Reply[Any]] = [
            Reply(say("Go on"), go_on),
            Reply(table_check.CHECK_THE_TABLE, self.open, "eye"),
        ]
        card = table_check.offer(self._session.playing).with_replies(replies)
        return Screen(
            dialog_for(card),
            lambda at: replies[at].value(),
            OFFER,
            back=go_on,
            menu=game_menu,
            print_=print_card,
        )

    def open(self) -> Screen:
        self._session.end_the_break()
        replies = TO_THE_PIECES if self._pieces() else [Reply(say("Go on"), None)]
        card = table_check.where_we_were(self._session.playing).with_replies(replies)
        return ask(card, lambda _: self._card(0), "check")

    def _pieces(self) -> list[Stat]:
        return table_check.pieces(self._session.correctable())

    def _card(self, first: int) -> Destination:
        """A correction can change which pieces there are, so they are listed afresh each time."""
        pieces = self._pieces()
        if not (shown := pieces[first : first + PIECES_A_CARD]):
            return Go.TO_BOTTOM
        page, pages = first // PIECES_A_CARD + 1, -(-len(pieces) // PIECES_A_CARD)
        replies: list[Reply[Action]] = [
            Reply(say("That is right"), partial(self._card, first + PIECES_A_CARD), "check"),
            Reply(say("Correct one"), partial(self._which, shown, first), "pencil"),
        ]
        tag = say("{number} of {count}", number=page, count=pages)
        card = Ask(
            headline=joined("\t", [say("On the table?"), tag]),
            lines=[Deed(stat.label, stat.icon, stat.shown) for stat in shown],
            replies=replies,
        )
        back: Callable[[], Destination] = partial(self._card, first - PIECES_A_CARD)
        back = back if first else lambda: Instead(self.open())
        return Instead(offer(card, "check", back=back))

    def _which(self, shown: Sequence[Stat], first: int) -> Screen:
        items = [
            Item(joined("\t", [s.label, s.shown]), partial(self._ask, s, first), icon=s.icon)
            for s in shown
        ]
        stop = Item(say("Stop checking"), lambda: Go.TO_BOTTOM, icon="close")
        return menu(CORRECT, [*items, stop])

    def _ask(self, stat: Stat, first: int) -> Screen:
        return new_value(stat, partial(self._corrected, stat, first, self._session.view_id))

    def _corrected(self, stat: Stat, first: int, view_id: int, value: object) -> Destination:
        """A correction closes every screen, so the check comes back on top of the new card."""
        if value == stat.value:
            return Go.BACK
        notice = self._session.correct(view_id, stat.key, value, tells_it_itself=True)
        again = partial(self._card, first)
        if notice and notice.lines:
            card = message(notice.headline, notice.lines).with_replies([Reply(say("Done"), None)])
            return ask(card, lambda _: again(), "undone", back=again)
        return page.screen if isinstance(page := again(), Instead) else page
