"""What has happened since the last card, in order, and why the AIs chose as they did."""

from typing import Literal, NamedTuple

from games.king_of_tokyo.dice import Reason
from games.king_of_tokyo.state import Monster, Place
from games.kit import Line

Dial = Literal["health", "points", "energy", "poison", "shrink"]


class DialMove(NamedTuple):
    seat: int
    dial: Dial
    before: int
    after: int
    source: str
    """Empty where the line before it says why."""


class Relocation(NamedTuple):
    me: Monster
    """A copy that still stands in its old place."""
    place: Place
    yields: bool = False


class Story:
    def __init__(self) -> None:
        self.happenings: list[Line | DialMove | Relocation] = []
        self.undo: list[str] = []
        """What undoing it does to the cards that the box holds, the latest first."""
        self.own_dial_damage: dict[int, int] = {}
        """By seat, for people whose health the box does not keep."""
        self.golden_rules: list[str] = []
        self.verdicts: dict[Reason, bool] = {}
        """The reasons for which dice were kept, or were not."""
        self.choices: dict[str, str] = {}
        """The last reason given about each subject, such as a card on sale."""
        self.rolls: list[str] = []
