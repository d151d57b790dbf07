"""What Draco did in a move: the rules work it out, and the wording tells it."""

from typing import NamedTuple

from games.emberheart.state import Crest


class Decision(NamedTuple):
    card: int
    passed_over: list[int]
    """The cards revealed before it, which Draco could not act on."""


class Advance(NamedTuple):
    track: int | None
    """The one that moved, unless all are full."""
    instead_of: int | None = None
    """The track on the claimed card, if that one is full."""


class Climb(NamedTuple):
    """The Bottom or the Middle of the Mountain. The party is as that level has left it."""

    party: Crest
    spent: int
    claimed: bool
    was_short: bool
    """The Dragon cost more Wardens than it had."""
