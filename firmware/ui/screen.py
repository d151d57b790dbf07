"""A screen is a prompt, and where each answer to it leads. Menus are prompts too."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from firmware.layout.marks import Frame
from firmware.layout.panels import Surround
from firmware.ui.dialogs import BallotDialog, CardDialog, Dialog, DiceDialog
from firmware.ui.list_dialogs import NumbersDialog, PickDialog, TickDialog
from games.kit import (
    Ballot,
    Card,
    Choice,
    Dice,
    Flow,
    Numbers,
    Pick,
    PickMany,
    Prompt,
    Reply,
    Secret,
)
from games.kit.prompts import Answer
from hal.protocols import Key

T = TypeVar("T")
Opener: TypeAlias = Callable[[], "Screen"]


def dialog_for(prompt: Prompt[Any]) -> Dialog:
    if isinstance(prompt, Secret):
        return SecretDialog(prompt)
    if isinstance(prompt, Pick):
        return PickDialog(prompt)
    if isinstance(prompt, PickMany):
        as_dice = isinstance(prompt.picture, Dice) and len(prompt.picture.faces) == len(
            prompt.choices
        )
        return DiceDialog(prompt) if as_dice else TickDialog(prompt)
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

    @property
    def replies(self) -> list[str]:
        return self.inner.replies

    def frame(self, surround: Surround) -> Frame:
        return self.inner.frame(surround)

    def press(self, key: Key) -> Answer | None:
        answer = self.inner.press(key)
        if answer is not None and self.kind == "cover":
            self.kind, self.inner, answer = "secret", dialog_for(self.prompt.hidden), None
        self.selected = self.inner.selected
        return answer

    def step_back(self) -> bool:
        was_open = self.kind == "secret"
        if was_open and not self.inner.step_back():
            self.conceal()
        return was_open


class Screen:
    def __init__(
        self,
        dialog: Dialog,
        answered: Callable[[Any], "Screen"],
        back: Opener | None,
        name: str = "",
    ) -> None:
        self.dialog = dialog
        self.answered = answered
        self.back: Opener = back or self.itself
        self._name = name
        self.menu: Opener = self.itself
        self.print: Callable[[], None] | None = None
        """What PRINT does, where it is more than printing the prompt."""
        self.status: tuple[tuple[str, str], ...] = ()
        self.seconds_left = 0
        """While above 0, a timer runs. At its end the usual reply is given."""

    @property
    def name(self) -> str:
        return self._name or self.dialog.kind

    def itself(self) -> "Screen":
        return self

    def press(self, key: Key) -> "Screen":
        if key is Key.MENU:
            self.dialog.conceal()
            return self.menu()
        if key is Key.BACK:
            return self if self.dialog.step_back() else self.back()
        answer = self.dialog.press(key)
        return self if answer is None else self.answered(answer)


class Item(NamedTuple):
    label: str
    open: Opener
    detail: str = ""


def ask(
    prompt: Prompt[T], then: Callable[[T], Screen], back: Opener | None, name: str = ""
) -> Screen:
    def answered(answer: Answer) -> Screen:
        value: Any = prompt.value_of(answer)
        return then(value)

    return Screen(dialog_for(prompt), answered, back, name)


def menu(
    title: str, items: Sequence[Item], back: Opener | None, name: str = "menu", selected: int = 0
) -> Screen:
    choices = [Choice(item.label, item.open, item.detail) for item in items]
    pick = Pick(headline=title, choices=choices, selected=min(selected, len(items) - 1))
    return ask(pick, lambda open_item: open_item(), back, name)


def tell(headline: str, lines: Sequence[str], then: Opener, name: str = "message") -> Screen:
    """Something to read. DRAW and BACK both lead on."""
    card = Card(headline=headline, lines=lines, replies=[Reply("OK", None)])
    return ask(card, lambda _: then(), then, name)


def interview(
    start: Callable[[], Flow[T]],
    done: Callable[[T], Screen],
    back: Opener,
    answers: Sequence[Answer] = (),
) -> Screen:
    """Put a flow's questions one by one. BACK replays it without the last answer."""
    flow = start()
    try:
        prompt = next(flow)
        for answer in answers:
            prompt = flow.send(prompt.value_of(answer))
    except StopIteration as end:
        return done(end.value)
    return Screen(
        dialog_for(prompt),
        lambda answer: interview(start, done, back, [*answers, answer]),
        (lambda: interview(start, done, back, answers[:-1])) if answers else back,
    )
