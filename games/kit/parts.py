"""The parts of a card. A game says what each one means, and every surface decides how it looks.

An `icon` is the name of a Material Design Icon, such as `sail-boat`, or `meeple` or `claws`.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from games.kit.pictures import Picture
from games.kit.replies import Assumption
from games.kit.words import joined, say

BREAK = "\n"
"""In an order, it ends the key words. They are bold, and the rest of the sentence follows."""


class Deed(NamedTuple):
    """Something that has happened, and needs nothing done on the board."""

    words: str
    icon: str = ""
    gain: str = ""
    """What it paid or cost, such as "+4 LP"."""


class Order(NamedTuple):
    """Something to do on the board, as a sentence with a verb."""

    words: str
    icon: str = ""
    undo: str = ""
    """The order that takes it back."""


class Cause(NamedTuple):
    amount: int
    words: str
    """They follow the amount, as in "+3 from its dice". An amount of 0 is not shown."""


class Change(NamedTuple):
    """A number that has changed. Its `label` says whose it is and what: "Its fame"."""

    label: str
    before: int
    after: int
    icon: str = ""
    causes: Sequence[Cause] = ()
    words: str = ""
    """The whole sentence, for a surface that has room for it."""
    on_the_board: bool = True
    """The player must move a marker or a dial. Otherwise only the box keeps the number."""

    @property
    def sentence(self) -> str:
        usual = say("{what}: from {before} to {after}.")
        return self.words or usual.fill(what=self.label, before=self.before, after=self.after)

    @property
    def reasons(self) -> str:
        causes = [joined("\xa0", [f"{n:+}", why]) if n else why for n, why in self.causes]
        return joined(", ", causes)

    @property
    def undo(self) -> str:
        if not self.on_the_board or self.before == self.after:
            return ""
        return say("{what}: back to {before}.", what=self.label, before=self.before)


class Gauge(NamedTuple):
    """One number of a mat. Where there is little room, its icon stands for its label."""

    label: str
    value: int | str
    icon: str = ""
    out_of: int | None = None

    @property
    def reading(self) -> str:
        value = self.value if isinstance(self.value, str) else str(self.value)
        return value if self.out_of is None else f"{value}/{self.out_of}"


class Mat(NamedTuple):
    """What one player's mat would show: its numbers, and the names of the things on it."""

    owner: str
    gauges: Sequence[Gauge]
    holds: Sequence[str] = ()


class Belief(NamedTuple):
    """What the box takes to be so on the board, as a sentence."""

    words: str
    icon: str = ""


Line: TypeAlias = str | Deed | Order | Change | Assumption | Picture
TableLine: TypeAlias = str | Mat | Belief


def text_of(part: Line | TableLine) -> str:
    """Its words on one line. A picture or an assumption adds none."""
    match part:
        case str():
            return part
        case Order(words) | Belief(words):
            return words
        case Deed(words, _, gain):
            return joined("\t", [words, gain]) if gain else words
        case Change():
            return joined("\t", [part.sentence, part.reasons]) if part.causes else part.sentence
        case Mat(owner, gauges, holds):
            cells = [joined("\xa0", [gauge.label, gauge.reading]) for gauge in gauges]
            return joined(": ", filter(None, [owner, joined(", ", [*cells, *holds])]))
    return ""


def has_orders(lines: Sequence[Line]) -> bool:
    return any(isinstance(line, Order | Change) for line in lines)


def put_back(lines: Sequence[Line]) -> list[str]:
    """The last thing done is the first to take back."""
    return [line.undo for line in reversed(lines) if isinstance(line, Order | Change) and line.undo]
