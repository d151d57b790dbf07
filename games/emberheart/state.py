"""Everything that the box remembers about a game of Emberheart."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games import kit
from games.emberheart.components import (
    DECISION_CARDS,
    LEVELS,
    LOCATIONS,
    SPACES,
    TRACKS,
    Aide,
    Components,
    Location,
)
from games.kit import Deck, Rng


@dataclass
class Crest:
    location: Location
    space: int
    wardens: int = 0
    """Those still climbing the Mountain."""
    picks: int = 0
    """Made in this Reward phase. On the Mountain, that is how many levels lie behind it."""

    @classmethod
    def placed(cls, location: Location, space: int) -> "Crest":
        return cls(location, space, wardens=space if location == "Mountain" else 0)

    @property
    def has_a_pick(self) -> bool:
        if self.location == "Mountain":
            return self.wardens > 0 and self.picks < len(LEVELS)
        return not self.picks


@dataclass
class State:
    deck: Deck[int]
    round: int = 1
    phase: Literal["setup", "action", "reward", "raid"] = "setup"
    passed: bool = False
    draco_first: bool = False
    crests: list[Crest] = field(default_factory=list)
    taken: dict[Location, list[int]] = field(default_factory=dict)
    """The spaces that the player has reported this round."""
    aides: dict[Aide, Literal["draco", "gone"]] = field(default_factory=dict)
    """Those known to have left the board."""
    tracks: list[int] = field(default_factory=lambda: [1] * len(TRACKS))
    full_tracks: list[int] = field(default_factory=list)
    is_over: bool = False

    @property
    def face_up(self) -> list[int]:
        """The Assignment cards, highest first. Each Crest on the board has turned its own over."""
        used = [crest.space for crest in self.crests]
        return [space for space in SPACES if space not in used]

    @property
    def draco_opens(self) -> bool:
        """It is First Player, and nobody has had a turn this round."""
        return self.draco_first and not self.crests and not self.aides

    def occupied(self, location: Location) -> list[int]:
        own = [crest.space for crest in self.crests if crest.location == location]
        return sorted({*own, *self.taken.get(location, ())})

    def holds(self, aide: Aide) -> bool:
        return self.aides.get(aide) == "draco"


Table: TypeAlias = kit.Table[State, Components]


def new_state(options: Mapping[str, str], data: Components, rng: Rng) -> State:
    return State(Deck.shuffled("decisions", range(1, DECISION_CARDS + 1), rng))


def reveal(table: Table) -> int:
    card = table.state.deck.draw(table.rng)
    table.state.deck.discard(card)
    return card


def waiting_crests(table: Table) -> list[Crest]:
    """In the order of their picks. A level of the Mountain is finished before the next."""
    return sorted(
        (crest for crest in table.state.crests if crest.has_a_pick),
        key=lambda c: (LOCATIONS.index(c.location), c.picks, -c.wardens, -c.space),
    )


def claims_most_glory(table: Table) -> bool:
    return table.options["difficulty"] != "base"


def has_attributes(table: Table) -> bool:
    return table.options["difficulty"] == "attributes"


def at_aide_limit(table: Table) -> bool:
    return table.options["aides"] == "one" and "draco" in table.state.aides.values()
