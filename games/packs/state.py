"""All that the box remembers of a pack in play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from games import kit
from games.kit import Deck, Rng
from games.packs.model import Pack

LEVEL = "level"
TURN = "turn"
CARDS_LEFT = "cards_left"


@dataclass
class State:
    decks: dict[str, Deck[int]]
    """Only those that have cards at this level."""
    counters: dict[str, int]
    set_up: bool = False
    turn: int = 0
    due: list[str] = field(default_factory=list)
    """The decks still to be drawn from before the player's turn."""
    extra_draws: int = 0
    """How many draws the cards of this turn have called for."""


Table: TypeAlias = kit.Table[State, Pack]


def new_state(options: Mapping[str, str], pack: Pack, rng: Rng) -> State:
    level = options.get(LEVEL, "")
    piles = {name: pack.deck(name, level) for name in pack.outline.decks}
    return State(
        {name: Deck.shuffled(f"deck {name}", pile, rng) for name, pile in piles.items() if pile},
        {
            name: counter.start_by_level.get(level, counter.start)
            for name, counter in pack.outline.counters.items()
        },
    )


def level_of(table: Table) -> str:
    return table.options.get(LEVEL, "")


def standing_values(table: Table) -> dict[str, int]:
    """What any formula may name, whatever has been rolled."""
    return table.state.counters | {TURN: table.state.turn}
