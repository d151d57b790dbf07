"""The classic buying rules for cards that the box cannot see.

It throws for a card first, and asks the price only if the throw buys. That gives the same chances
as throwing for the affordable cards alone, and people need never report their own purchases.
"""

from games.king_of_tokyo.components import MOST_COST
from games.king_of_tokyo.opponents.classic import BUYS_ON, ENERGY_TO_SWEEP, starting_slot
from games.king_of_tokyo.rules import golden
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.state import SLOTS, SWEEP_COST, USUAL_PRICE, Monster
from games.king_of_tokyo.wording import light as wording
from games.king_of_tokyo.wording import log, opponents
from games.kit import Flow

CHEAPEST_CARD = 2


def shop(move: MoveContext, me: Monster) -> Flow[bool]:
    """Returns whether it bought anything."""
    shopper = _Shopper(move, me)
    yield from shopper.go_round()
    while (yield from shopper.sweeps()):
        yield from shopper.go_round()
    return bool(shopper.bought)


class _Shopper:
    def __init__(self, move: MoveContext, me: Monster) -> None:
        self.move = move
        self.me = me
        self.bought: list[int] = []
        self.found_one_too_dear = False

    def go_round(self) -> Flow[None]:
        start = starting_slot(self.move)
        queue = [(start + step) % SLOTS for step in range(SLOTS)]
        while queue and self.me.energy >= CHEAPEST_CARD:
            if (yield from self._buys(slot := queue.pop(0))):
                queue.append(slot)

    def _buys(self, slot: int) -> Flow[bool]:
        move, me, prices = self.move, self.me, self.move.state.prices
        face, card = move.throw(1, "buy"), wording.CARD_AT[slot]
        if face not in BUYS_ON:
            move.explain(opponents.buy_roll(card, face, bought=False), about=card)
            if prices[slot] <= me.energy:
                move.table.trace("buy", seat=me.seat + 1, card="", die=face, bought=False)
            return False
        price = yield from wording.price(me, slot, range(1, min(me.energy, MOST_COST) + 1))
        if price == wording.MUST_NOT:
            move.explain(opponents.passes(card), about=card)
            golden.fire(move, me, "G2")
            return False
        if not isinstance(price, int):
            self.found_one_too_dear = True
            prices[slot] = max(prices[slot], me.energy + 1)
            move.explain(wording.cannot_pay(slot), about=card)
            return False
        move.explain(opponents.buy_roll(card, face, bought=True), about=card)
        move.table.trace("buy", seat=me.seat + 1, card="", die=face, bought=True)
        move.tell(wording.buys(slot))
        move.transfer(me, -price, log.PURCHASE)
        prices[slot] = USUAL_PRICE
        self.bought.append(slot)
        return True

    def sweeps(self) -> Flow[bool]:
        move, me = self.move, self.me
        if self.bought or self.found_one_too_dear or me.energy < ENERGY_TO_SWEEP:
            return False
        if not (yield from wording.may_sweep(me)):
            return False
        move.table.trace("sweep", seat=me.seat + 1, energy=me.energy)
        move.tell(log.sweeps(me), wording.SWEEP_THEM)
        move.transfer(me, -SWEEP_COST, log.SWEEP)
        move.state.prices = [USUAL_PRICE] * SLOTS
        return True
