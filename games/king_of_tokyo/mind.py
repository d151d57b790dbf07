"""The choices that every monster makes, whoever plays it."""

from typing import TYPE_CHECKING

from games.king_of_tokyo.scene import Scene
from games.king_of_tokyo.state import Monster
from games.kit import Flow

if TYPE_CHECKING:
    from games.king_of_tokyo.market import Market, Offer


class Mind:
    def __init__(self, scene: Scene, me: Monster) -> None:
        self.scene = scene
        self.me = me

    def would_keep(self, dice: str) -> str:
        """What it would keep if it had one roll more. Nothing is logged."""
        raise NotImplementedError

    def keeps(self, dice: str, roll: int, rolls_left: int) -> Flow[str]:
        raise NotImplementedError

    def yields(self, attacker: Monster, dodged: int) -> Flow[bool]:
        """`dodged` is damage still to come, which yielding would cancel."""
        raise NotImplementedError

    def wants(self, market: "Market", offer: "Offer") -> Flow[bool]:
        """One card, on offer now."""
        raise NotImplementedError

    def shops(self, market: "Market") -> Flow[None]:
        """An AI's whole buying step."""
        raise NotImplementedError


class Automatic(Mind):
    """A mind that asks nobody anything about its dice, Tokyo or a card."""

    def choose_dice(self, dice: str, roll: int, rolls_left: int) -> str:
        raise NotImplementedError

    def choose_to_yield(self, attacker: Monster, dodged: int) -> bool:
        raise NotImplementedError

    def choose_to_buy(self, market: "Market", offer: "Offer") -> bool:
        raise NotImplementedError

    def keeps(self, dice: str, roll: int, rolls_left: int) -> Flow[str]:
        yield from ()
        return self.choose_dice(dice, roll, rolls_left)

    def yields(self, attacker: Monster, dodged: int) -> Flow[bool]:
        yield from ()
        return self.choose_to_yield(attacker, dodged)

    def wants(self, market: "Market", offer: "Offer") -> Flow[bool]:
        yield from ()
        return self.choose_to_buy(market, offer)
