"""The six faces, and what a hand of them is worth. A hand is a string in the order of FACES."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

NUMBERS = "123"
ENERGY, HEART, CLAW = "E", "H", "A"
FACES = NUMBERS + ENERGY + HEART + CLAW
DICE, ROLLS = 6, 3

Reason = Literal[
    "energy", "heals", "attacks", "set", "pair", "card", "wins",
    "no wound", "in tokyo", "weak", "no target", "single", "lower pair", "no free die",
    "stops", "no help", "wanted", "sated", "healthy", "kill", "wary", "run", "too few",
]  # fmt: skip


class Verdict(NamedTuple):
    """Why some dice are kept, or are not."""

    dice: str
    kept: bool
    reason: Reason


def hand(faces: Iterable[str]) -> str:
    return "".join(sorted(faces, key=FACES.index))


def hands(size: int, faces: str = FACES) -> list[str]:
    return ["".join(each) for each in combinations_with_replacement(faces, size)]


def without(dice: str, faces: str) -> str:
    for face in faces:
        dice = dice.replace(face, "", 1)
    return dice


def turned(dice: str, old: str, new: str) -> str:
    return hand(without(dice, old) + new)


@lru_cache(maxsize=1024)
def points_of(dice: str) -> int:
    return sum([int(face) + count - 3 for face in NUMBERS if (count := dice.count(face)) >= 3])


def most_points(count: int) -> int:
    return max(map(points_of, hands(count, NUMBERS)))


def others_scoring(count: int, points: int) -> list[str]:
    """What so many dice can show, if none is a symbol and they score `points`."""
    return [dice for dice in hands(count, NUMBERS) if points_of(dice) == points]


class Rolled(NamedTuple):
    """Real dice, as a person enters them."""

    claws: int
    energy: int
    hearts: int
    points: int

    @property
    def symbols(self) -> str:
        return ENERGY * self.energy + HEART * self.hearts + CLAW * self.claws


class Tally:
    """What a hand pays. Power cards add to it before anything is resolved."""

    def __init__(self, dice: str, *, in_tokyo: bool) -> None:
        self.dice = dice
        self.in_tokyo = in_tokyo
        self.points = points_of(dice)
        self.energy = dice.count(ENERGY)
        self.hearts = dice.count(HEART)
        self.claws = dice.count(CLAW)
        self.extra_turns = 0

    @property
    def totals(self) -> tuple[int, int, int, int, int]:
        return self.points, self.energy, self.hearts, self.claws, self.extra_turns
