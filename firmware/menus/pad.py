"""What the keys of a number pad stand for, and the screens that teach the box a pedal."""

from functools import partial

from firmware.menus.screen import Destination, Go, Instead, Item, Menu, Screen, tell
from firmware.panel.dialogs.cards import CardDialog
from firmware.play.preferences import Preferences, Setting
from games.kit import Card, Order, Reply, joined, say
from hal.protocols import Digit, Key, Press, UsbKey

PEDAL = say("Pedal or button")
TAUGHT = Setting("taught keys", {})
"""The box's key for each "DEVICE CODE". A pedal that sends 1 must not change the pad's 1."""

# With Num Lock or without, a pad sends the same codes.
_USUAL: dict[str, Press] = {
    **{f"KEY_{row}{digit}": digit for digit in Digit for row in ("", "KP")},
    **dict.fromkeys(("KEY_ENTER", "KEY_KPENTER"), Key.DRAW),
    "KEY_BACKSPACE": Key.BACK,
    "KEY_UP": Key.UP,
    "KEY_DOWN": Key.DOWN,
    "KEY_KPSLASH": Key.MENU,
    "KEY_KPASTERISK": Key.PRINT,
}
_PLUS, _MINUS = "KEY_KPPLUS", "KEY_KPMINUS"
_SENT_WITH_OTHERS = ("NUMLOCK", "SHIFT", "CTRL", "ALT", "META")
"""Some pads wrap each digit in Num Lock, and a presenter may send Shift with F5."""


def is_a_key_of_its_own(key: UsbKey) -> bool:
    return not key.code.endswith(_SENT_WITH_OTHERS)


class Pad:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._with_digits: frozenset[str] = frozenset()
        self._seen_typing: set[str] = set()
        self._in_hand = ""
        """The device that made the last press, unless the box's own keys did."""

    @property
    def is_fitted(self) -> bool:
        """Most pedals claim to be whole keyboards, so one that was taught must prove it."""
        if not self._with_digits:
            return False
        taught = {name.partition(" ")[0] for name in self._preferences[TAUGHT]}
        return bool(self._with_digits - (taught - self._seen_typing))

    def plugged(self, with_digits: frozenset[str]) -> None:
        self._with_digits = with_digits

    def struck(self, key: UsbKey, screen: Screen) -> Press | None:
        """What it stands for on that screen."""
        press: Press | None = _USUAL.get(key.code)
        if taught := self._preferences[TAUGHT].get(" ".join(key)):
            press = Key(taught)
        elif key.code in (_PLUS, _MINUS):
            press = Key.UP if (key.code == _PLUS) == (screen.dialog.plus is Key.UP) else Key.DOWN
        if isinstance(press, Digit):
            self._seen_typing.add(key.device)
        self._in_hand = key.device
        return press

    def put_down(self) -> None:
        self._in_hand = ""

    def is_a_lesson(self, key: UsbKey, screen: Screen) -> bool:
        """The pad that led to the lesson keeps its Enter and Backspace, and so can cancel it."""
        cancels = key.device == self._in_hand and _USUAL.get(key.code) in (Key.DRAW, Key.BACK)
        return isinstance(screen, _Lesson) and not cancels

    def learn(self, key: UsbKey, lesson: Screen) -> Destination:
        assert isinstance(lesson, _Lesson)
        self._preferences[TAUGHT] = {**self._preferences[TAUGHT], " ".join(key): lesson.key.value}
        line = say("{name} is now {key}.", name=_short(key.code), key=lesson.key.upper())
        return Instead(tell(say("Learnt"), [line]))

    def open(self) -> Screen:
        return Menu(PEDAL, self._items)

    def _items(self) -> list[Item]:
        taught, items = self._preferences[TAUGHT], []
        for key in Key:
            names = [_short(name) for name, meant in taught.items() if meant == key]
            label = say("Teach {key}", key=key.upper())
            items.append(Item(label, partial(_Lesson, key), joined(", ", names)))
        return items + [Item(say("Forget them all"), self._forget)] * bool(taught)

    def _forget(self) -> Screen:
        self._preferences[TAUGHT] = {}
        return tell(say("Forgotten"), [say("No pedal or button is taught now.")])


def _short(code: str) -> str:
    return code.partition("_")[2] or code


class _Lesson(Screen):
    def __init__(self, key: Key) -> None:
        self.key = key
        order = say("Press the key for {key}\non the pedal, presenter or button.", key=key.upper())
        card = Card(headline=PEDAL, lines=[Order(order)], replies=[Reply(say("Cancel"), None)])
        super().__init__(CardDialog(card), lambda _: Go.BACK, "lesson")
