"""All that the box remembers of a pack in play."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, TypeAlias

from games import kit
from games.kit import Deck
from games.packs.model import Pack

LEVEL, OWN_CARDS, FIRST_CARD = "level", "own_cards", "first_card"
TURN, ROUND, ROUND_TURN = "turn", "round", "turn_in_round"
CARDS_LEFT = "cards_left"
NO_CARD = -1

Phase: TypeAlias = Literal["setup", "round_start", "turn", "round_end", "end"]


class Do(StrEnum):
    """The kinds of task. Saves keep these values."""

    TEST = "test"
    """Start the step if its conditions hold."""
    START = "start"
    """The step's dice and questions, and then its cards."""
    REPEAT = "repeat"
    """One of the starts of a step that repeats."""
    TURN_UP = "turn_up"
    """Turn up the cards that the step reveals or looks at."""
    TURN_UP_ONE = "turn_up_one"
    DRAW = "draw"
    ACT = "act"
    """The step's words and changes, then the steps within it."""
    FINISH = "finish"
    """Send play where the step says."""
    BOT = "bot"
    YOUR_SEAT = "your_seat"
    TURN_OVER = "turn_over"
    EVENT_OVER = "pause"
    VERDICT = "verdict"
    SETUP = "setup"
    ROUND_START = "round_start"
    TURN = "turn"
    ROUND_END = "round_end"
    END = "end"


OF_A_STEP = Do.TEST, Do.START, Do.REPEAT, Do.TURN_UP, Do.TURN_UP_ONE, Do.DRAW, Do.ACT, Do.FINISH


@dataclass
class Task:
    """Something still to do. A move takes tasks off the agenda until its screen is full."""

    kind: Do
    step: int | None = None
    """An index into the pack's steps."""
    card: int | None = None
    """The card that the step is part of. With no `step`, the card itself is meant."""
    deck: str = ""
    bot: str = ""


@dataclass
class State:
    decks: dict[str, Deck[int]]
    """Only those that have had cards in this game."""
    counters: dict[str, Any]
    """Whole numbers and words."""
    set_up: bool = False
    phase: Phase = "setup"
    turn: int = 0
    round: int = 0
    turn_in_round: int = 0
    you_start: bool = False
    """In this round."""
    your_turn: bool = False
    """Once the agenda is done."""
    agenda: list[Task] = field(default_factory=list)
    at_last_draw: dict[str, list[Task]] = field(default_factory=dict)
    """The agenda that a redraw goes back to, in a turn, an event and a routine."""
    extra_draws: int = 0
    """How many draws the cards of this turn have called for."""
    drawn: dict[str, tuple[int, int]] = field(default_factory=dict)
    """Each deck's card in use and the one before it, as indexes into the pack's cards."""
    last_deck: str = ""
    out: list[int] = field(default_factory=list)
    rolls: dict[str, list[str]] = field(default_factory=dict)
    answers: dict[str, Any] = field(default_factory=dict)
    seen: int = NO_CARD
    """The card that a `look` last turned up."""
    seats: list[str] = field(default_factory=list)
    """In this round's order."""
    at_your_seat: bool = False
    """The turn has stopped between two bots, for the player."""
    known_tops: list[str] = field(default_factory=list)
    """The decks whose top card has been named by a player who draws real cards."""

    @property
    def in_an_event(self) -> bool:
        return any(task.kind is Do.EVENT_OVER for task in self.agenda)

    @property
    def between_turns(self) -> bool:
        return not self.agenda or (self.at_your_seat and not self.in_an_event)


Table: TypeAlias = kit.Table[State, Pack]


def level_of(table: Table) -> str:
    return table.options.get(LEVEL, "")


def draws_real_cards(table: Table) -> bool:
    return table.options.get(OWN_CARDS) == "yes" and OWN_CARDS not in table.data.outline.options


def drawn_from(table: Table, deck: str) -> tuple[int, int]:
    return table.state.drawn.get(deck, (NO_CARD, NO_CARD))


def refill(table: Table, name: str, *, leave_out_last: bool) -> bool:
    """Shuffles the discards of a deck that has run out. Returns whether it did."""
    deck = table.state.decks[name]
    if deck.pile or not deck.discards or table.data.outline.decks[name].when_empty == "stop":
        return False
    last, _ = drawn_from(table, name)
    kept = [last] if leave_out_last and last in deck.discards and deck.discards[1:] else []
    for card in kept:
        deck.discards.remove(card)
    deck.reshuffle(table.rng)
    deck.discard(*kept)
    return True
