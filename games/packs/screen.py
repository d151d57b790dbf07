"""The account of one screen of a pack, which fills as its steps run."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from games.kit import Account, Assumption, Objection, Result
from games.kit.parts import text_of
from games.packs.limits import LONGEST_CARD
from games.packs.state import Table, Task
from games.packs.steps import Step

MOST_REASONS = 60


class ScreenFullError(Exception):
    """The task has done nothing yet, and waits for the next screen."""


class Heading(Enum):
    """Where the headline came from."""

    NONE = auto()
    CARD = auto()
    STEP = auto()


@dataclass
class _Attempt:
    """The play of one card, whose words a redraw may take back."""

    first_order: int
    counters: dict[str, Any]
    """As they were when it began."""
    has_the_heading: bool = True
    took_effect: bool = False
    """Some of its words came with a change, so they must still be carried out."""
    has_reshuffled: bool = False


class Screen(Account):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self.kind: str = table.state.phase
        """What it is about: a phase, or an event."""
        self.opens_the_game = not table.state.set_up
        self.round = table.state.round
        self.label = ""
        """An event's, which heads the screen if no step does."""
        self.bot = self.icon = self.cue = self.sound = ""
        self.heading = Heading.NONE
        self.follows_a_question = False
        self.is_cut_off = False
        self.result: Result | None = None
        self.before = dict(table.state.counters)
        self.attempt = _Attempt(0, self.before)
        self.rolls: list[tuple[str, list[str]]] = []
        self.cards: list[tuple[str, int]] = []
        """Each card that was drawn to be played, after its deck."""
        self.taken: list[int] = []
        """The steps that ran."""
        self.said: list[tuple[Task, int, str]] = []
        """Each step that showed something, with the card then in use and its finished words."""
        self._closed = False
        self._orders_before_offer = 0
        self._room = LONGEST_CARD

    @property
    def shows_something(self) -> bool:
        return bool(self.headline or self.orders or self.exceptions or self.picture)

    def close(self) -> None:
        """Play has moved on, so whatever is to be shown next needs a screen of its own."""
        self._closed = True

    def admit(self, bot: str) -> None:
        """For anything that is to be shown or asked. A bot's name heads only what is its own."""
        if self._closed or (self.bot and not bot and self.shows_something):
            raise ScreenFullError
        self.bot = bot

    def need_room_for_a_step(self, step: Step) -> None:
        """A step's title replaces only that of a card with no text."""
        keeps_its_title = self.headline and (self.orders or self.heading is not Heading.CARD)
        if step.title and (keeps_its_title or (self.orders and self.kind != "turn")):
            raise ScreenFullError
        if step.title or step.priorities:
            self.need_room_for_an_objection()

    def need_room_for_an_objection(self) -> None:
        """A reply must leave no doubt of which order it denies."""
        if self.exceptions and len(self.orders) > self._orders_before_offer:
            raise ScreenFullError

    def need_room_for_a_card(self) -> None:
        orders_stand_alone = self.orders and (self.cards or self.kind == "setup")
        if self.headline or self.exceptions or orders_stand_alone:
            raise ScreenFullError

    def need_room_for_the_result(self) -> None:
        """The scores share a screen with the steps that worked them out, and with no others."""
        if self._closed or self.exceptions or (self.shows_something and self.kind != "end"):
            raise ScreenFullError

    def fitting(self, lines: Iterable[str]) -> list[str]:
        """As many as a card's finished text still has room for."""
        kept = []
        for line in lines:
            self._room -= len(line)
            self.is_cut_off = self._room < 0
            kept += [] if self.is_cut_off else [line]
        return kept

    def explain(self, *reasons: str) -> None:
        self.why += [each for each in reasons if each not in self.why[-3:]]
        del self.why[:-MOST_REASONS]
        while sum(map(len, self.why)) > LONGEST_CARD:
            del self.why[0]

    def begin_attempt(self, *, has_the_heading: bool) -> None:
        counters = dict(self._table.state.counters)
        self.attempt = _Attempt(len(self.orders), counters, has_the_heading)

    def begin_card(self, deck: str, card: int) -> None:
        self.cards.append((deck, card))
        self.begin_attempt(has_the_heading=True)

    def object_with(self, objection: Objection, statement: str) -> None:
        """It hides any earlier reply that reads the same, as an inner list does an outer one."""
        self.exceptions = [each for each in self.exceptions if each.label != objection.label]
        self.assumes = [each for each in self.assumes if each.exception in self.exceptions]
        self.offer(objection)
        if statement:
            self.assume(Assumption(statement, objection))
        self._orders_before_offer = len(self.orders)

    def pass_over_the_card(self) -> None:
        """Its words go and the next card takes its place, unless they account for a change."""
        attempt, counters = self.attempt, self._table.data.outline.counters
        in_view = (name for name, each in counters.items() if not (each.hidden or each.quiet))
        changed = any(attempt.counters[n] != self._table.state.counters[n] for n in in_view)
        if self._closed or (
            self.orders[attempt.first_order :] and (attempt.took_effect or changed)
        ):
            return
        del self.orders[attempt.first_order :]
        self.exceptions, self.assumes = [], []
        if attempt.has_the_heading:
            self.headline, self.picture, self.icon, self.cue, self.sound = "", None, "", "", ""
            self.heading = Heading.NONE

    def orders_were_shown(self) -> None:
        """A question has shown them, and they must not be carried out twice."""
        self.orders, self.follows_a_question = [], True
        self.attempt.first_order = self._orders_before_offer = 0

    @property
    def words(self) -> str:
        return " ".join([self.headline, *map(text_of, self.orders)])
