"""The box's own settings."""

from firmware.ui.box import EVERY_CARD, KEY_CARDS, ON_REQUEST, PRINTING, Box
from firmware.ui.screen import Item, Opener, Screen, ask, menu, tell
from games.kit import Choice, Pick

PRINTING_CHOICES = [
    Choice("Set-up and score", KEY_CARDS),
    Choice("Every card", EVERY_CARD),
    Choice("Only on request", ON_REQUEST),
]

KEYS_HELP = [
    "DRAW turns the page, or gives the reply on show.",
    "UP and DOWN select another reply.",
    "BACK undoes one step, as far back as you like.",
    "Hold BACK for the menu.",
    "Every press is saved.",
]


def printing_menu(box: Box, back: Opener) -> Screen:
    def choose(value: str) -> Screen:
        box.store.set_setting(PRINTING, value)
        return back()

    values = [choice.value for choice in PRINTING_CHOICES]
    selected = values.index(box.store.setting(PRINTING, KEY_CARDS))
    return ask(
        Pick(headline="Auto-print", choices=PRINTING_CHOICES, selected=selected), choose, back
    )


def settings_menu(box: Box, back: Opener) -> Screen:
    about = [
        "An unofficial helper. It needs the real games.",
        "Each game's Rules credit its authors.",
    ]
    items = [
        Item("Auto-print", lambda: printing_menu(box, screen.itself)),
        Item("How the keys work", lambda: tell("The keys", KEYS_HELP, screen.itself)),
        Item("Test the box", lambda: _tests_menu(box, screen.itself)),
        Item("About", lambda: tell("Automa Box", about, screen.itself)),
    ]
    screen = menu("Settings", items, back)
    return screen


def _tests_menu(box: Box, back: Opener) -> Screen:
    from firmware.ui.self_tests import TEST_SLIP, KeyTest, screen_test

    def test_print() -> Screen:
        box.print(TEST_SLIP)
        return screen

    items = [
        Item("Key test", lambda: KeyTest(screen.itself)),
        Item("Screen test", lambda: screen_test(screen.itself)),
        Item("Test print", test_print),
    ]
    screen = menu("Test the box", items, back)
    return screen
