"""The shape of the files in data/."""

from dataclasses import dataclass, field
from typing import Literal

from games.western_legends import board
from games.western_legends.board import Place

DieFace = Literal["nugget", "tailings", "dust", "gravel"]
Kind = Literal["weapon", "mount", "misc"]


def _check(owner: object, **most: int) -> None:
    for name, limit in most.items():
        if not 0 <= getattr(owner, name) <= limit:
            raise ValueError(f"{name} must be from 0 to {limit}")
        if limit == board.MOST_MONEY and getattr(owner, name) % 10:
            raise ValueError(f"{name} must be a multiple of 10")


@dataclass
class Character:
    start: list[Place]
    items: list[str]
    upgraded: list[str] = field(default_factory=list)
    money: int = 0
    cards: int = 0
    wounds: int = 0
    marshal: int = 0
    wanted: int = 0

    def __post_init__(self) -> None:
        track = board.TRACK_END
        _check(self, money=board.MOST_MONEY, cards=9, wounds=3, marshal=track, wanted=track)
        if not self.start:
            raise ValueError("start needs a place")
        if not set(self.upgraded) <= set(self.items):
            raise ValueError("whatever is upgraded must be among its items")
        if self.marshal and self.wanted:
            raise ValueError("nobody is both Marshal and Wanted")


@dataclass
class Item:
    kind: Kind
    price: int
    lp: int = 0

    def __post_init__(self) -> None:
        _check(self, price=board.MOST_MONEY, lp=9)


@dataclass
class CattleReward:
    money: int = 0
    cards: int = 0
    heals: int = 0
    actions: int = 0
    nuggets: int = 0
    lp: int = 0
    points: int = 0
    dice: int = 0

    def __post_init__(self) -> None:
        _check(self, money=board.MOST_MONEY, cards=3, heals=3, actions=1)
        _check(self, nuggets=4, lp=9, points=9, dice=4)


@dataclass
class Pieces:
    die: list[DieFace]
    legendary_tokens: list[int]
    cattle: list[CattleReward]

    def __post_init__(self) -> None:
        if not set(self.die) - {"dust"}:
            raise ValueError("the die needs a face that is not dust")
        if not self.cattle:
            raise ValueError("cattle needs at least one token")


@dataclass
class ManInBlack:
    toll: int
    duel_arrests: bool

    def __post_init__(self) -> None:
        _check(self, toll=board.MOST_MONEY)


@dataclass
class Components:
    characters: dict[str, Character]
    items: dict[str, Item]
    pieces: Pieces
    man_in_black: ManInBlack

    def __post_init__(self) -> None:
        if self.characters.keys() != board.CHARACTERS.keys():
            raise ValueError(f"the characters must be {', '.join(board.CHARACTERS)}")
        for name, character in self.characters.items():
            for item in set(character.items) - self.items.keys():
                raise ValueError(f"{name} starts with {item!r}, which is not among the items")
