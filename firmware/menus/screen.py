"""A screen is a prompt, and the destination of each answer to it. Menus are prompts too."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias, TypeVar

from firmware.panel.dialogs.base import Dialog
from firmware.panel.dialogs.choosing import dialog_for
from games.kit import Card, Choice, Flow, Line, Pick, Prompt, Reply, TableLine, say
from games.kit.prompts import Answer
from hal.protocols import Digit, Key, Press

T = TypeVar("T")


class Go(Enum):
    BACK = auto()
    TO_BOTTOM = auto()
    """Close every menu."""


class Instead(NamedTuple):
    """Takes the place of the screen on show, so BACK does not return to that."""

    screen: "Screen"


class Afresh(NamedTuple):
    """Takes the place of the whole stack."""

    screen: "Screen"


Destination: TypeAlias = "Screen | Go | Instead | Afresh | None"
"""A screen goes on top of the stack. None stays, as after an input, which brings its own card."""
Action: TypeAlias = Callable[[], Destination]


class Screen:
    def __init__(
        self,
        dialog: Dialog,
        answered: Callable[[Any], Destination],
        name: str = "",
        *,
        back: Action = lambda: Go.BACK,
        menu: Action | None = None,
        print_: Callable[[], None] | None = None,
        table: tuple[TableLine, ...] = (),
        timer: int = 0,
        time_is_up: Callable[[], None] = lambda: None,
        page_turned: Callable[[int], None] = lambda page: None,
    ) -> None:
        """`menu` counts at the bottom of the stack, for all that is above it."""
        self.dialog = dialog
        self.answered = answered
        self._name = name
        self.back = back
        self.menu = menu
        self.print = print_
        self.table = table
        self._time_is_up = time_is_up
        self._page_turned = page_turned
        self.seconds_left = timer
        """While above 0, a timer runs. At its end the usual reply is given."""

    takes_every_key = False
    """MENU and PRINT reach `press` too."""

    @property
    def name(self) -> str:
        return self._name or self.dialog.kind

    def press(self, key: Press) -> Destination:
        if key is Key.BACK:
            return None if self.dialog.step_back() else self.back()
        page = self.dialog.page
        answer = self.dialog.type_digit(key) if isinstance(key, Digit) else self.dialog.press(key)
        if self.dialog.page != page:
            self._page_turned(self.dialog.page)
        return None if answer is None else self.answered(answer)

    def count_down(self, seconds: int) -> Destination:
        self.seconds_left = max(0, self.seconds_left - seconds)
        if self.seconds_left:
            return None
        self._time_is_up()
        return self.answered(0)

    def come_back_to(self) -> None:
        """The screen above has been left."""


class Item(NamedTuple):
    label: str
    open: Action
    detail: str = ""
    icon: str = ""
    group: str = ""

    @property
    def choice(self) -> Choice[None]:
        return Choice(self.label, None, self.detail, self.icon, self.group)


class Menu(Screen):
    """Its items are listed again on each return, since what was above may have changed them."""

    def __init__(self, title: str, items: Callable[[], Sequence[Item]], name: str = "menu") -> None:
        self._title = title
        self._items = items
        super().__init__(self._listed(0), lambda index: self._actions[index](), name)

    def come_back_to(self) -> None:
        self.dialog = self._listed(self.dialog.selected)

    def _listed(self, selected: int) -> Dialog:
        items = self._items()
        self._actions = [item.open for item in items]
        choices = [item.choice for item in items]
        selected = min(selected, len(items) - 1)
        return dialog_for(Pick(headline=self._title, choices=choices, selected=selected))


def menu(title: str, items: Sequence[Item], name: str = "menu") -> Menu:
    return Menu(title, lambda: items, name)


def ask(prompt: Prompt[T], then: Callable[[T], Destination], name: str = "", **rest: Any) -> Screen:
    def answered(answer: Answer) -> Destination:
        value: Any = prompt.value_of(answer)
        return then(value)

    return Screen(dialog_for(prompt), answered, name, **rest)


def offer(prompt: Prompt[Action], name: str = "", **rest: Any) -> Screen:
    """A question whose replies each hold the action that they stand for."""
    return ask(prompt, lambda action: action(), name, **rest)


def message(headline: str, lines: Sequence[Line]) -> Card:
    return Card(headline=headline, lines=lines, replies=[Reply(say("OK"), None)])


def tell(
    headline: str, lines: Sequence[Line], then: Action = lambda: Go.BACK, name: str = "message"
) -> Screen:
    """Something to read. DRAW and BACK both lead on."""
    return ask(message(headline, lines), lambda _: then(), name, back=then)


def interview(
    start: Callable[[], Flow[T]],
    done: Callable[[T], Destination],
    comes_up: Callable[[Prompt[Any]], None] = lambda prompt: None,
) -> Destination:
    """Put a flow's questions one by one, in one place on the stack. BACK takes an answer back.

    `comes_up` hears of each question that is reached, but not of one that BACK returns to.
    """

    def after(answers: Sequence[Answer], entries: Answer | None = None) -> Destination:
        flow = start()
        try:
            prompt = next(flow)
            for answer in answers:
                prompt = flow.send(prompt.value_of(answer))
        except StopIteration as end:
            return done(end.value)
        if entries is None:
            comes_up(prompt)
        return Screen(
            dialog_for(prompt, entries),
            lambda answer: _instead(after([*answers, answer])),
            back=lambda: _instead(after(answers[:-1], answers[-1])) if answers else Go.BACK,
        )

    return after([])


def _instead(destination: Destination) -> Destination:
    return Instead(destination) if isinstance(destination, Screen) else destination
