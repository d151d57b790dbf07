"""Shutting down from a menu."""

from collections.abc import Callable

from firmware.menus.screen import Action, Afresh, Go, Item, Screen, offer
from firmware.panel.dialogs.cards import Placard
from games.kit import Ask, Card, Reply, say

SWITCHED_OFF = "off"


class Power:
    def __init__(
        self, switch_off: Callable[[], None] | None, is_saving: Callable[[], bool]
    ) -> None:
        self._switch_off = switch_off
        self._is_saving = is_saving

    def items(self) -> list[Item]:
        """Empty on a box that cannot switch itself off."""
        return [Item(say("Shut down"), self._confirm, icon="power")] if self._switch_off else []

    def _confirm(self) -> Screen:
        line = say("Unplug once the Pi's green light has stopped flashing.")
        # The usual reply is the harmless one, so no run of DRAW presses can switch off.
        question: Ask[Action] = Ask(
            headline=say("Shut down?"),
            lines=[line if self._is_saving() else say("The latest moves are not saved.")],
            replies=[
                Reply(say("Cancel"), lambda: Go.TO_BOTTOM),
                Reply(say("Shut down"), self._shut_down),
            ],
        )
        return offer(question, "menu")

    def _shut_down(self) -> Afresh:
        """E-paper shows this until the next start, and no key leads away from it."""
        assert self._switch_off is not None
        self._switch_off()
        lines = [
            say("Unplug once the green light has stopped flashing."),
            say("Plug in again to play on."),
        ]
        farewell = Placard(Card(headline=say("Switched off"), lines=lines))
        return Afresh(Screen(farewell, lambda _: None, SWITCHED_OFF, print_=lambda: None))
