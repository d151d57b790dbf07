"""All that the box remembers of a game of Rajas."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games import kit
from games.kit import Deck, Rng
from games.rajas.components import Components

STARTING_WORKERS = 3
STARTING_MONEY = 3, 4
"""For the first player and the second."""

QUARRY, HARBOUR = "quarry", "harbour"
MOGUL_CHAMBER = "chamber 1"


@dataclass
class State:
    deck: Deck[int]
    automa_first: bool
    money: int
    fame: int = 0
    workers: int = STARTING_WORKERS
    unplaced: int = STARTING_WORKERS
    round: int = 1
    phase: Literal["setup", "placing", "scored"] = "setup"
    last_card: int = 1
    """The card that placed the latest worker. The round's last one pays the income."""
    own_spaces: list[str] = field(default_factory=list)
    taken_spaces: list[str] = field(default_factory=list)
    """Reported by the player. The quarry and the harbour are listed once they are full."""
    rewards_claimed: list[str] = field(default_factory=list)
    past_bridge: bool = False
    mogul_assumed: bool = False
    """It started this round only because the player reported no visit to the Great Mogul."""

    @property
    def income_due(self) -> bool:
        return self.phase == "placing" and not self.unplaced


Table: TypeAlias = kit.Table[State, Components]


def new_state(options: Mapping[str, str], data: Components, rng: Rng) -> State:
    automa_first = rng.chance("first player", 0.5)
    deck = Deck.shuffled("automa", range(1, len(data.deck.cards) + 1), rng)
    return State(deck, automa_first, money=STARTING_MONEY[not automa_first])


def worker_limit(table: Table) -> int:
    return 6 if table.options["navaratnas"] == "on" else 5


def can_gain_the_bridge_worker(table: Table) -> bool:
    return not table.state.past_bridge and table.state.workers < worker_limit(table)


def gain_worker(table: Table) -> bool:
    if table.state.workers >= worker_limit(table):
        return False
    table.state.workers += 1
    return True
