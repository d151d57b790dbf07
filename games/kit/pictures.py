"""Pictures as data. The firmware decides how each one looks on a panel and on paper."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias


class Grid(NamedTuple):
    """Squares beside the text. `marked` holds (row, column) pairs, counted from 1."""

    rows: int
    columns: int
    marked: Collection[tuple[int, int]] = ()


class Dice(NamedTuple):
    """A row of dice. A face is one character, or `heart`, `bolt` or `claw`."""

    faces: Sequence[str]
    marked: Collection[int] = ()


class Cards(NamedTuple):
    """A row of playing cards such as `10♠`. An empty face leaves a gap."""

    faces: Sequence[str]
    marked: Collection[int] = ()
    shown_once: bool = False
    """History leaves them out, since the rules allow only one look."""


class Spaces(NamedTuple):
    """A row of round spaces on the board, each with a character or two on it, or nothing."""

    faces: Sequence[str]
    marked: Collection[int] = ()


class Slots(NamedTuple):
    """Labelled rows of card slots: (label, how many slots, the marked one from 0 or None)."""

    rows: Sequence[tuple[str, int, int | None]]


class Track(NamedTuple):
    label: str
    values: Sequence[int]
    """At even steps, from the plot's first to its last."""


class Plot(NamedTuple):
    """Numbers over time. Its `label` names what `first` and `last` count, such as "Round"."""

    tracks: Sequence[Track]
    label: str
    first: int
    last: int
    top: int = 1
    """The scale reaches at least this."""
    unit: str = ""

    @property
    def span(self) -> tuple[int, int]:
        values = [value for track in self.tracks for value in track.values]
        return min([0, *values]), max([1, self.top, *values])


class Artwork(NamedTuple):
    """A small picture in black and white, of up to 96 pixels each way."""

    width: int
    rows: Sequence[str]
    """Each in hexadecimal, with the highest of its `width` bits on the left, and 1 for ink."""
    label: str = ""
    """What it shows, for a voice and for a printer that takes no images."""


Picture: TypeAlias = Artwork | Grid | Dice | Cards | Spaces | Slots | Plot
