"""The shape of the files in data/."""

from dataclasses import dataclass
from typing import Literal

Action = Literal["building", "market", "river", "palace", "balconies"]
Market = Literal["assorted", "silk", "tea", "spices"]
Balcony = Literal[
    "blue terrace", "green terrace", "orange terrace", "purple terrace",
    "blue balcony", "green balcony", "orange balcony", "purple balcony",
]  # fmt: skip

ROWS, COLUMNS = 3, 4
MASTER_BUILDER, PORTUGUESE = 5, 6


@dataclass
class Face:
    action: Action
    income: dict[str, list[int]]
    tile: list[int]
    market: Market
    river: int
    chamber: Literal[1, 2, 3, 4, 5, 6]
    balcony: Balcony

    def __post_init__(self) -> None:
        if len(self.tile) != 2 or not (1 <= self.tile[0] <= ROWS and 1 <= self.tile[1] <= COLUMNS):
            raise ValueError(f"tile must be [row 1 to {ROWS}, column 1 to {COLUMNS}]")
        if self.river < 1:
            raise ValueError("river must be at least 1")
        for level in "easy", "medium", "hard":
            if len(self.income.get(level, ())) != 2 or min(self.income[level]) < 0:
                raise ValueError(f"income needs {level} = [fame, money], neither below 0")


@dataclass
class Faces:
    cards: list[Face]

    def __post_init__(self) -> None:
        if len(self.cards) < 2:
            raise ValueError("the deck needs at least 2 cards")


@dataclass
class Track:
    workers: list[int]
    boat_steps: list[int]


@dataclass
class Tracks:
    fame: Track
    money: Track


@dataclass
class Components:
    deck: Faces
    tracks: Tracks

    def face(self, number: int) -> Face:
        return self.deck.cards[number - 1]
