"""The box's own settings."""

from collections.abc import Sequence

from firmware.menus.pad import PEDAL, Pad
from firmware.menus.screen import Go, Item, Menu, Screen, ask, menu, tell
from firmware.paper.printing import AUTO_PRINT, EVERY_CARD, KEY_CARDS, ON_REQUEST, Printing
from firmware.play.preferences import Preferences, Setting
from firmware.play.session import Session
from firmware.play.translator import languages
from firmware.sound import MUTED, Sound
from firmware.voice import DEEDS, EVERYTHING, OFF, ORDERS
from games.kit import Choice, Pick, joined, say

LARGE_TYPE = Setting("large type", False)
PRINTING_CHOICES = [
    Choice(say("Set-up and score"), KEY_CARDS),
    Choice(say("Every card"), EVERY_CARD),
    Choice(say("Only on request"), ON_REQUEST),
]
VOICE_CHOICES = [
    Choice(say("Off"), OFF),
    Choice(say("Orders"), ORDERS, say("It reads what to do.")),
    Choice(say("Orders and deeds"), DEEDS, say("It also reads what happened.")),
    Choice(say("Everything"), EVERYTHING, say("It also reads replies and menus.")),
]

KEYS_HELP = [
    say("DRAW turns the page, or gives the reply on show."),
    say("UP and DOWN show the other replies."),
    say("BACK undoes one step, as far back as you like."),
    say("Hold BACK for the table and the menu."),
    say("Every press is saved."),
]
PAD_HELP = [
    say("On the pad, a digit gives its reply at once."),
    say("Enter is DRAW, and Backspace is BACK."),
    say("+ and - move the cursor, or change a number."),
    say("/ is the menu, and * prints."),
]
ABOUT = [
    say("An unofficial helper. It needs the real games."),
    say("Each game's Rules credit its authors."),
]


def auto_print(preferences: Preferences) -> Screen:
    def choose(value: str) -> Go:
        preferences[AUTO_PRINT] = value
        return Go.BACK

    selected = [choice.value for choice in PRINTING_CHOICES].index(preferences[AUTO_PRINT])
    return ask(
        Pick(headline=say("Auto-print"), choices=PRINTING_CHOICES, selected=selected), choose
    )


class SettingsMenu:
    def __init__(
        self,
        session: Session,
        printing: Printing,
        sound: Sound,
        pad: Pad,
        more: Sequence[Item] = (),
    ) -> None:
        self._more = more
        self._sound = sound
        self._pad = pad
        self._preferences = session.preferences
        self._translator = session.translator
        self._printing = printing

    def open(self) -> Screen:
        return Menu(say("Settings"), self._items)

    def _items(self) -> list[Item]:
        silent = "" if self._sound.is_fitted else say("No buzzer is fitted.")
        return [
            Item(say("Auto-print"), lambda: auto_print(self._preferences), icon="printer"),
            self._switch(say("Large type"), LARGE_TYPE, on=True)._replace(icon="format-size"),
            self._switch(say("Sound"), MUTED, on=False)._replace(detail=silent, icon="volume-high"),
            self._voice(),
            Item(say("Language"), self._language, icon="translate"),
            *self._more,
            Item(PEDAL, self._pad.open, icon="shoe-print"),
            Item(
                say("How the keys work"),
                lambda: tell(say("The keys"), KEYS_HELP + PAD_HELP * self._pad.is_fitted),
                icon="help-circle",
            ),
            Item(say("Test the box"), self._tests, icon="wrench"),
            Item(say("About"), lambda: tell("Automa Box", ABOUT), icon="information"),
        ]

    def _voice(self) -> Item:
        voice = self._sound.voice

        def choose(reads: str) -> Go:
            voice.choose(reads)
            return Go.BACK

        now = [choice.value for choice in VOICE_CHOICES].index(voice.reads)
        pick = Pick(headline=say("Voice"), choices=VOICE_CHOICES, selected=now)
        label = joined("\t", [pick.headline, VOICE_CHOICES[now].label])
        return Item(label, lambda: ask(pick, choose), voice.trouble, "account-voice")

    def _test_the_voice(self) -> None:
        """It works while the voice is off, and tells of any trouble afresh."""
        voice = self._sound.voice
        voice.trouble = ""
        voice.say([self._translator.words(say("This is Automa Box. The speaker works."))])
        voice.speak()

    def _language(self) -> Screen:
        def choose(code: str) -> Go:
            self._translator.choose(code)
            return Go.BACK

        choices = [Choice(name, code) for code, name in languages().items()]
        now = [choice.value == self._translator.language for choice in choices]
        selected = now.index(True) if any(now) else 0
        return ask(Pick(headline=say("Language"), choices=choices, selected=selected), choose)

    def _switch(self, label: str, setting: Setting, *, on: bool) -> Item:
        def choose(value: bool) -> Go:
            self._preferences[setting] = value
            return Go.BACK

        choices = [Choice(say("On"), on), Choice(say("Off"), not on)]
        now = int(self._preferences[setting] != on)
        pick = Pick(headline=label, choices=choices, selected=now)
        return Item(joined("\t", [label, choices[now].label]), lambda: ask(pick, choose))

    def _tests(self) -> Screen:
        from firmware.menus.self_tests import TEST_SLIP, KeyTest, PadTest, screen_test

        items = [
            Item(say("Key test"), KeyTest),
            Item(say("Pad test"), lambda: PadTest(self._pad)),
            Item(say("Screen test"), screen_test),
            Item(say("Test print"), lambda: self._printing.print(TEST_SLIP)),
            Item(say("Sound test"), lambda: self._sound.cue("wake")),
            Item(say("Voice test"), self._test_the_voice),
        ]
        return menu(say("Test the box"), items)
