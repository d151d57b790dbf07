"""The dialog for a prompt, and the cover that a secret one has."""

from typing import Any

from firmware.panel.dialogs.base import Dialog
from firmware.panel.dialogs.cards import BallotDialog, CardDialog, DiceDialog
from firmware.panel.dialogs.lists import PickDialog, TickDialog
from firmware.panel.dialogs.numbers import NumbersDialog
from firmware.panel.layout.marks import Frame
from firmware.panel.layout.panels import FrameContext
from games.kit import Ballot, Numbers, Pick, PickMany, Prompt, Secret
from games.kit.prompts import Answer
from games.kit.rewording import Words
from hal.protocols import Digit, Key


def dialog_for(prompt: Prompt[Any], entries: Answer | None = None) -> Dialog:
    """A form starts from `entries`, if there are any."""
    if isinstance(entries, list):
        prompt = prompt.filled_in(entries)
    if isinstance(prompt, Secret):
        return SecretDialog(prompt)
    if isinstance(prompt, Pick):
        return PickDialog(prompt)
    if isinstance(prompt, PickMany):
        return DiceDialog(prompt) if prompt.is_of_dice else TickDialog(prompt)
    if isinstance(prompt, Numbers):
        return NumbersDialog(prompt)
    return BallotDialog(prompt) if isinstance(prompt, Ballot) else CardDialog(prompt)


class SecretDialog(Dialog):
    """Uncovering is not a step of the game, so resume and undo always find the cover."""

    prompt: Secret[Any]

    def __init__(self, prompt: Secret[Any]) -> None:
        super().__init__(prompt)
        self.conceal()

    def conceal(self) -> None:
        self.kind = "cover"
        self.inner: Dialog = CardDialog(self.prompt)
        self.selected = 0

    def replies_in(self, words: Words) -> list[str]:
        return self.inner.replies_in(words)

    def frame(self, context: FrameContext) -> Frame:
        frame = self.inner.frame(context)
        self.selected = self.inner.selected
        return frame

    def press(self, key: Key) -> Answer | None:
        return self._after(self.inner.press(key))

    def type_digit(self, digit: Digit) -> Answer | None:
        return self._after(self.inner.type_digit(digit))

    def _after(self, answer: Answer | None) -> Answer | None:
        if answer is not None and self.kind == "cover":
            self.kind, self.inner, answer = "secret", dialog_for(self.prompt.hidden), None
        self.selected, self.plus = self.inner.selected, self.inner.plus
        return answer

    def step_back(self) -> bool:
        was_open = self.kind == "secret"
        if was_open and not self.inner.step_back():
            self.conceal()
        return was_open
