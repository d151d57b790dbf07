"""What a pack holds once it has been read. A save keeps exactly this."""

from dataclasses import dataclass, field
from typing import Literal

MOST_CARDS = 2000
MAIN_DECK = "automa"


@dataclass(kw_only=True)
class Counter:
    label: str
    start: int = 0
    start_by_level: dict[str, int] = field(default_factory=dict)
    min: int = 0
    max: int = 999


@dataclass(kw_only=True)
class Die:
    faces: list[str]
    again: list[str] = field(default_factory=list)
    """The faces that count and are then rolled again."""

    @property
    def numbered(self) -> bool:
        return all(face.removeprefix("-").isdecimal() for face in self.faces)


@dataclass(kw_only=True)
class Part:
    """What a card or one of its branches does. `add` and `set` hold formulas, by counter."""

    text: str = ""
    levels: list[str] = field(default_factory=list)
    roll: dict[str, int] = field(default_factory=dict)
    add: dict[str, str] = field(default_factory=dict)
    set: dict[str, str] = field(default_factory=dict)
    draw: str = ""
    reshuffle: bool = False

    def is_in(self, level: str) -> bool:
        return not self.levels or level in self.levels


@dataclass(kw_only=True)
class Branch(Part):
    condition: str = ""
    ask: str = ""
    reply: str = ""


@dataclass(kw_only=True)
class Face(Part):
    title: str
    deck: str = MAIN_DECK
    count: int = 1
    branches: list[Branch] = field(default_factory=list)


@dataclass(kw_only=True)
class Outline:
    """All of a pack but its cards."""

    title: str
    about: str = ""
    setup: list[str] = field(default_factory=list)
    levels: list[str] = field(default_factory=list)
    decks: list[str]
    turn: list[str]
    """The decks that the automa draws from in each turn."""
    counters: dict[str, Counter] = field(default_factory=dict)
    dice: dict[str, Die] = field(default_factory=dict)
    you_win_if: str = ""
    you_lose_if: str = ""
    plain_text: bool = False
    """A spreadsheet's braces are never formulas."""


@dataclass(kw_only=True)
class Pack:
    pack_format: Literal[1]
    """Tells a pack's save from any other game's."""
    outline: Outline
    cards: list[Face]

    def deck(self, name: str, level: str) -> list[int]:
        """The deck's cards at a level, as indexes into `cards`."""
        faces = [(n, face) for n, face in enumerate(self.cards) if face.deck == name]
        return [n for n, face in faces if face.is_in(level) for _ in range(face.count)]
