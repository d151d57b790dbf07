"""What every power card is built on."""

from itertools import count

from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.power import Power
from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording import log

_DEFINED = count()


class PowerCard(Power):
    """A power within one move. Cards that share a moment act in order of definition."""

    def __init_subclass__(cls, card: str = "") -> None:
        cls.key, cls.order = card, next(_DEFINED)

    def __init__(self, move: MoveContext, me: Monster, held_as: str) -> None:
        self.move = move
        self.me = me
        self.held_as = held_as

    @property
    def name(self) -> str:
        return self.move.name_of(self.key)

    def score(self, points: int) -> None:
        self.move.score(self.me, points, self.name)

    @property
    def was_announced(self) -> bool:
        return (self.me.seat, self.key) in self.move.used

    def announce(self) -> None:
        if not self.was_announced:
            self.move.used.add((self.me.seat, self.key))
            self.move.tell(log.uses(self.me, self.name))

    def use_charges(self, charges: int) -> None:
        self.me.charges[self.held_as] -= charges
        if not self.charges_left:
            self.move.discard(self.me, self.held_as)
