"""What each final hand of dice pays."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from games.king_of_tokyo.dice import Tally, hands
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.power import Power
from games.king_of_tokyo.state import Monster

Totals: TypeAlias = tuple[int, int, int, int, int]


def totals_of_hands(move: MoveContext, me: Monster) -> list[Totals]:
    """What each of its possible hands pays, with its cards counted."""
    counts = [power.dice_count for power in move.powers(me)]
    bonuses = tuple(count for count in counts if count is not Power.dice_count)
    return _totals(move.dice_of(me), me.in_tokyo, bonuses)


@lru_cache(maxsize=32)
def _totals(
    size: int, in_tokyo: bool, bonuses: tuple[Callable[[Tally], None], ...]
) -> list[Totals]:
    tallies = [Tally(dice, in_tokyo=in_tokyo) for dice in hands(size)]
    for bonus in bonuses:
        for tally in tallies:
            bonus(tally)
    return [tally.totals for tally in tallies]
