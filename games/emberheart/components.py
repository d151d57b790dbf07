"""The board's fixed parts, and the shape of the files in data/."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

Location = Literal["Heroes' Guild", "Tavern", "Poacher's Camp", "Mountain", "Preserve", "Garrison"]
Aide = Literal["Leader", "Defender", "Survivalist", "Healer"]
Side = Literal["left", "right"]
Slot = Literal["left", "middle", "right"]

LOCATIONS: tuple[Location, ...] = get_args(Location)
"""In the order of the Reward phase."""
AIDES: tuple[Aide, ...] = get_args(Aide)
SIDES: tuple[Side, ...] = get_args(Side)
SLOTS: tuple[Slot, ...] = get_args(Slot)

ROUNDS = 5
DECISION_CARDS = 8
SPACES = range(5, 0, -1)
"""Of a Location, highest first. There is one Assignment card and one Crest for each."""
AIDE_SPOTS = range(1, len(AIDES) + 1)
LEVELS = "Bottom", "Middle", "Top"
TRACKS = range(1, 4)


@dataclass
class Face:
    of_three: Slot
    of_two: Side
    location: Location | None = None
    aide: int | None = None
    search: Side | None = None

    def __post_init__(self) -> None:
        if (self.location is None) == (self.aide is None):
            raise ValueError("a card needs either a location or an aide")
        if (self.aide is None) != (self.search is None):
            raise ValueError("aide and search go together")
        if self.aide is not None and self.aide not in AIDE_SPOTS:
            raise ValueError(f"aide must be a spot from 1 to {len(AIDES)}, not {self.aide}")


@dataclass
class Decisions:
    cards: list[Face]
    stand_in: bool = False

    def __post_init__(self) -> None:
        if len(self.cards) != DECISION_CARDS:
            raise ValueError(f"the deck needs {DECISION_CARDS} cards, not {len(self.cards)}")


@dataclass
class Locations:
    clockwise: list[Location]

    def __post_init__(self) -> None:
        _check_order("clockwise", self.clockwise, LOCATIONS)


@dataclass
class Aides:
    left_to_right: list[Aide]

    def __post_init__(self) -> None:
        _check_order("left_to_right", self.left_to_right, AIDES)


@dataclass
class Components:
    decisions: Decisions
    locations: Locations
    aides: Aides

    def face(self, number: int) -> Face:
        return self.decisions.cards[number - 1]


def _check_order(key: str, order: Sequence[str], names: Sequence[str]) -> None:
    for name in names:
        if order.count(name) != 1:
            raise ValueError(f"{key} must name {name} once, not {order.count(name)} times")
