"""A finished game as its own rules may read it, to add to the recap."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from games.kit.prompts import Prompt, Result
from games.kit.table import Table


class Answered(NamedTuple):
    """A question, the table as it stood then, and the value that the player gave."""

    prompt: Prompt[Any]
    table: Table[Any, Any]
    value: Any


class Past(Protocol):
    """Every table is a copy. Nothing that was undone is in it."""

    @property
    def result(self) -> Result: ...

    @property
    def last(self) -> Table[Any, Any]:
        """The table at the end."""

    def tables(self) -> Iterator[Table[Any, Any]]:
        """The table before each move, and then the last."""

    def answers(self, *topics: str) -> Iterator[Answered]:
        """The questions with these topics, in order, as far as today's rules still ask them."""


class Contestant(NamedTuple):
    """One player of a finished game, for a log of plays."""

    name: str
    won: bool
    score: int | None = None
    started: bool = False
