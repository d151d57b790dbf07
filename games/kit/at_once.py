"""A question that several seats answer in secret, and in any order."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from games.kit.prompts import Prompt, Secret

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class AtOnce(Prompt[list[T]]):
    """A `Secret` for each of `seats`. Its value is their values, in the order of `seats`.

    Each answer is saved as it is given, and can be changed until the last is in. The move learns
    none of them before then. It is never on show itself, and only a move can ask it.
    """

    seats: Sequence[int]
    ask: Callable[[int], Secret[T]]
    """Makes one seat's secret, afresh each time, so that it follows a corrected name. It must
    change nothing, so shuffle beforehand."""
    headline: str = ""

    def __iter__(self) -> Generator[Prompt[Any], Any, list[T]]:
        values: list[T] = (yield self) if self.seats else []
        return values
