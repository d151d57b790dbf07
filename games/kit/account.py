"""The account of one move: the rules note what happens, and the card is made from that."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.kit.parts import Deed, Order
from games.kit.pictures import Picture
from games.kit.prompts import NEXT, Card
from games.kit.replies import Assumption, Event, Objection, Reply
from games.kit.words import Message


class Phrase(NamedTuple):
    """The sentences for one kind of happening. They share their named values."""

    order: str = ""
    """What to do on the board."""
    note: str = ""
    """Bookkeeping."""
    why: str = ""
    undo: str = ""
    """What to put back."""
    headline: str = ""
    """In place of the card's usual one."""
    deed: str = ""
    """What happened, told before the order."""
    icon: str = ""
    """For the deed and the order. An order without one is plain text."""

    def fill(self, /, **values: object) -> "Phrase":
        return Phrase(*[text and _filled(text, values) for text in self])


def _filled(text: str, values: dict[str, object]) -> str:
    return text.fill(**values) if isinstance(text, Message) else text.format_map(values)


class Account:
    def __init__(self) -> None:
        self.headline = ""
        self.orders: list[Any] = []
        """The card's lines so far: any `Line`."""
        self.notes: list[str] = []
        self.why: list[str] = []
        self.undo: list[str] = []
        self.picture: Picture | None = None
        self.assumes: list[Assumption] = []
        self.exceptions: list[Objection | Event] = []

    def tell(self, phrase: Phrase, /, **values: object) -> None:
        told = phrase.fill(**values) if values else phrase
        self.headline = told.headline or self.headline
        if told.deed:
            self.orders.append(Deed(told.deed, told.icon))
        if told.order and told.icon:
            self.orders.append(Order(told.order, told.icon, told.undo))
        else:
            if told.order:
                self.orders.append(told.order)
            if told.undo:
                self.undo.insert(0, told.undo)  # the last thing done is the first to put back
        if told.note:
            self.notes.append(told.note)
        if told.why:
            self.why.append(told.why)

    def assume(self, assumption: Assumption) -> None:
        if assumption not in self.assumes:
            self.assumes.append(assumption)

    def offer(self, exception: Objection | Event) -> None:
        if exception not in self.exceptions:
            self.exceptions.append(exception)

    def parts(self) -> dict[str, Any]:
        """All that has been told so far, as the arguments of any prompt."""
        return {
            "lines": [*self.orders],
            "notes": [*self.notes],
            "why": [*self.why],
            "undo": [*self.undo],
            "assumes": [*self.assumes],
            "picture": self.picture,
        }

    def card(
        self,
        headline: str,
        *,
        replies: Sequence[Reply[None] | Objection | Event] = (NEXT,),
        **others: Any,
    ) -> Card:
        """The exceptions on offer follow the usual reply. `others` are the card's own arguments."""
        usual, *rest = replies
        return Card(
            headline=self.headline or headline,
            replies=[usual, *self.exceptions, *rest],
            **self.parts() | others,
        )
