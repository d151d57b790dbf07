"""Everything a move can see and change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.kit.chance import Rng

State = TypeVar("State")
Data = TypeVar("Data")


@dataclass
class Pace:
    """Which part of play is under way, and how many of each there have been."""

    part: str = "setup"
    counts: dict[str, int] = field(default_factory=lambda: {"setup": 1})


class Table(Generic[State, Data]):
    def __init__(
        self, state: State, data: Data, options: Mapping[str, str], rng: Rng, pace: Pace
    ) -> None:
        self.state = state
        self.data = data
        self.options = options
        self.rng = rng
        self.pace = pace
        self.objections: Sequence[str] = ()
        """The facts that the player has raised against this move, oldest first."""
        self.records: list[dict[str, object]] = []
        """The decisions traced in this move."""
        self.take_corrections: Callable[[], None] = lambda: None
        """Call it between an answer and the next question, if both depend on the same value. A
        correction made at that question then goes in here, and the question is put afresh."""

    def trace(self, rule: str, **values: object) -> None:
        """Note an automa decision, with the live values behind it, for `autoplay --trace`."""
        self.records.append({"rule": rule, **values})

    def begin(self, part: str) -> None:
        """Start one more `turn`, `scoring` or other part. Autoplay reports presses for each."""
        self.pace.part = part
        self.pace.counts[part] = self.pace.counts.get(part, 0) + 1

    def go_on_with(self, part: str) -> None:
        """Count the presses from here on toward `part`, without starting another."""
        self.pace.part = part
