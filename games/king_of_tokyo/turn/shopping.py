"""A person at the market. A move is one purchase or sweep, so that each can be undone alone."""

from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.rules.power import Power
from games.king_of_tokyo.wording import market as wording
from games.kit import Choice, Flow, Pick


def choose(market: Market) -> Flow[object]:
    """An offer within reach, a power or the sweep. None ends the turn."""
    if market.move.table.options["market"] == "box":
        yield from market.peek()
    while True:
        wanted = yield from market_list(market)
        if wanted == wording.PEEK:
            yield from market.peek()
        elif isinstance(wanted, Offer) and not market.can_afford(wanted):
            yield from wording.too_dear(market.move.table, market.me, wanted)
        else:
            return None if wanted == wording.END_TURN else wanted


def carry_out(market: Market, wanted: object) -> Flow[None]:
    if isinstance(wanted, Offer):
        yield from market.buy(wanted)
    elif isinstance(wanted, Power):
        wanted.act()
    else:
        yield from market.sweep()


def market_list(market: Market) -> Pick[object]:
    """It opens on buying nothing, and each card keeps the place of its slot."""
    table, face_up = market.move.table, market.face_up()

    def on_sale(offer: Offer) -> Choice[object]:
        return wording.on_sale(table, offer, affordable=market.can_afford(offer))

    choices = [wording.BUY_NOTHING, *map(on_sale, face_up)]
    if market.can_sweep():
        choices.append(wording.SWEEP_THEM)
    choices += [on_sale(each) for each in market.offers() if each not in face_up]
    powers = [power for power in market.move.powers(market.me) if power.can_act()]
    choices += [Choice(power.name, power, power.effect, "heart") for power in powers[:1]]
    if market.may_peek() and not table.state.top:
        choices.append(wording.LOOK_AT_THE_TOP)
    return wording.market_list(market.me, choices)
