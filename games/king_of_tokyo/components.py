"""The shape of the files in data/."""

from dataclasses import dataclass

from games.king_of_tokyo.effects import EFFECTS

YOU = "You"
"""The name of a lone person's monster."""
FEWEST_MONSTERS, MOST_MONSTERS = 2, 6
MOST_COST, MOST_COPIES = 20, 2
LONGEST_CARD_NAME, LONGEST_MONSTER_NAME = 30, 10


def _check_name(name: str, longest: int) -> None:
    if not (name.strip() and name.isprintable() and len(name) <= longest):
        raise ValueError(f"a name needs 1 to {longest} printable characters, not {name[:40]!r}")


@dataclass
class Face:
    name: str
    cost: int
    copies: int = 1

    def __post_init__(self) -> None:
        _check_name(self.name, LONGEST_CARD_NAME)
        if not 1 <= self.cost <= MOST_COST:
            raise ValueError(f"cost must be 1 to {MOST_COST}")
        if not 0 <= self.copies <= MOST_COPIES:
            raise ValueError(f"copies must be 0 to {MOST_COPIES}")


@dataclass
class Monsters:
    names: list[str]

    def __post_init__(self) -> None:
        for name in self.names:
            _check_name(name, LONGEST_MONSTER_NAME)
        if len(self.names) < MOST_MONSTERS or len({*self.names, YOU}) <= len(self.names):
            raise ValueError(f"names needs {MOST_MONSTERS} different names, other than {YOU!r}")


@dataclass
class Components:
    cards: dict[str, Face]
    monsters: Monsters

    def __post_init__(self) -> None:
        for card in self.cards.keys() - EFFECTS.keys():
            raise ValueError(f"cards.{card}: the box knows no effect for this card")
