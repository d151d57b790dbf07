"""Gives a scripted player's answers through the real screens, by the shortest way."""

from collections.abc import Callable, Collection
from typing import Any

from firmware.menus.corrections import CORRECT
from firmware.menus.navigator import Navigator
from firmware.panel.dialogs.base import MORE, Dialog
from firmware.panel.dialogs.cards import BallotDialog, CardDialog, DiceDialog
from firmware.panel.dialogs.choosing import SecretDialog
from firmware.panel.dialogs.digits import typed_values
from firmware.panel.dialogs.lists import TickDialog
from firmware.panel.dialogs.numbers import NumbersDialog
from games.kit import Correction, Event, Objection, Secret
from hal.protocols import Digit, Key, Press


class KeyPresser:
    """Reads every page of a card before replying, unless the reply is an objection.

    It uses four keys, and the digits too if a pad is fitted.
    """

    def __init__(self, navigator: Navigator, press: Callable[[Press], None]) -> None:
        self._navigator = navigator
        self._press = press

    def give(self, wanted: Any) -> bool:
        """Returns whether it was an exception: an objection, an event or a correction."""
        prompt = self._navigator.screen.dialog.prompt
        offered = isinstance(wanted, Event) and prompt.offers(wanted)
        if isinstance(wanted, Correction | Event) and not offered:
            self._through_menu(wanted)
            self._read_any_put_back()
            return True
        if isinstance(prompt, Secret):
            self.read_to_the_end()
            self._press(Key.DRAW)
        answer = prompt.answer_for(wanted)
        value = prompt.value_of(answer)
        if not (isinstance(value, Objection) and isinstance(self._dialog, CardDialog)):
            self.read_to_the_end()
        self._enter(answer)
        self._read_any_put_back()
        return isinstance(value, Objection | Event)

    def choose(self, label: str) -> None:
        while label not in self._dialog.replies and self._dialog.replies[0] == MORE:
            self._give_row(0)
        self._give_row(self._dialog.replies.index(label))

    def read_to_the_end(self) -> None:
        while not self._dialog.on_last_page:
            self._press(Key.DRAW)

    @property
    def _dialog(self) -> Dialog:
        dialog = self._navigator.screen.dialog
        return dialog.inner if isinstance(dialog, SecretDialog) else dialog

    def _through_menu(self, wanted: Correction | Event) -> None:
        self.read_to_the_end()
        self._press(Key.MENU)
        if isinstance(wanted, Event):
            events = self._navigator.session.events()
            self.choose(next(each.label for each in events if each.key == wanted.key))
        else:
            stats = self._navigator.session.correctable()
            stat = next(each for each in stats if each.key == wanted.key)
            self.choose(CORRECT)
            self.choose(stat.label)
            value = [wanted.value] if isinstance(stat.choices, range) else wanted.value
            self.read_to_the_end()
            self._enter(self._dialog.prompt.answer_for(value))

    def _read_any_put_back(self) -> None:
        while self._navigator.screen.name == "undone":
            self._press(Key.DRAW)

    def _enter(self, answer: Any) -> None:
        dialog = self._dialog
        if isinstance(dialog, BallotDialog):
            self._press(Digit(str(answer)) if self._has_pad else dialog.keys[answer])
        elif isinstance(dialog, NumbersDialog):
            for index, number in enumerate(answer):
                if not self._typed(dialog, index, number):
                    self._dial(dialog, index, number)
        elif isinstance(dialog, TickDialog | DiceDialog):
            self._tick([index + 1 for index in dialog.ticked ^ set(answer)])
        else:
            self._give_row(answer)

    @property
    def _has_pad(self) -> bool:
        return self._navigator.pad.is_fitted

    def _give_row(self, index: int) -> None:
        dialog = self._dialog
        if self._has_pad and index != dialog.selected and dialog.digits[index]:
            self._press(Digit(dialog.digits[index]))
        else:
            self._select(index)
            self._press(Key.DRAW)

    def _typed(self, dialog: NumbersDialog, index: int, number: int) -> bool:
        """False if it has no digits, or is right already."""
        field = dialog.prompt.fields[index]
        digits = str(number)
        if field.labels:
            digits = {value: digit for digit, value in typed_values(field).items()}.get(number, "")
        if not (self._has_pad and digits.isdecimal()) or number == dialog.values[index]:
            return False
        for digit in digits:
            self._press(Digit(digit))
        if dialog.selected == index:
            self._press(Key.DRAW)
        return True

    def _dial(self, dialog: NumbersDialog, index: int, number: int) -> None:
        field = dialog.prompt.fields[index]
        around = len(field.allowed) * (1 if field.wraps else 2)
        for leap in sorted({dialog.leap, 1}, reverse=True):
            steps = field.allowed.index(number) - field.allowed.index(dialog.values[index])
            self._turn(round(steps / leap), around, Key.UP, Key.DOWN)
            self._press(Key.DRAW)

    def _tick(self, rows: Collection[int]) -> None:
        for row in [*sorted(rows), 0]:
            self._give_row(row)

    def _select(self, index: int) -> None:
        self._turn(index - self._dialog.selected, len(self._dialog.replies), Key.DOWN, Key.UP)

    def _turn(self, steps: int, around: int, forward: Key, backward: Key) -> None:
        ahead, behind = steps % around, -steps % around
        for _ in range(min(ahead, behind)):
            self._press(forward if ahead <= behind else backward)
