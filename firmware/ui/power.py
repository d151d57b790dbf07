"""Shutting down from a menu."""

from firmware.ui.box import Box
from firmware.ui.dialogs import CardDialog
from firmware.ui.screen import Item, Opener, Screen, ask
from games.kit import Ask, Card, Reply

SWITCHED_OFF = "off"


class _Farewell(CardDialog):
    def chip(self) -> str:
        return ""


def power_items(box: Box, back: Opener) -> list[Item]:
    """Empty on a box that cannot switch itself off."""
    if not (power_off := box.power_off):
        return []

    def shut_down() -> Screen:
        power_off()
        return _switched_off()

    def confirm() -> Screen:
        line = "Unplug once the Pi's green light has stopped flashing."
        # The usual reply is the harmless one, so no run of DRAW presses can switch off.
        replies: list[Reply[Opener]] = [Reply("Cancel", back), Reply("Shut down", shut_down)]
        question = Ask(
            headline="Shut down?",
            lines=[line if box.store.saving else "The latest moves are not saved."],
            replies=replies,
        )
        return ask(question, lambda opener: opener(), back, "menu")

    return [Item("Shut down", confirm)]


def _switched_off() -> Screen:
    """E-paper shows this until the next start, and no key leads away from it."""
    lines = ["Unplug once the green light has stopped flashing.", "Plug in again to play on."]
    farewell = _Farewell(Card(headline="Switched off", lines=lines))
    screen = Screen(farewell, lambda _: screen, None, SWITCHED_OFF)
    screen.print = lambda: None
    return screen
