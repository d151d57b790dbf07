"""A person at the market."""

from games.king_of_tokyo.offer import Offer
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.rules.power import Power
from games.king_of_tokyo.wording import market as wording
from games.kit import Choice, Flow, Pick


def shop_once(market: Market) -> Flow[bool]:
    """One purchase or sweep, so that each can be undone on its own. False ends the turn."""
    if market.move.table.options["market"] == "box":
        yield from market.peek()
    short = False
    while True:
        wanted = yield from market_list(market, short=short)
        if wanted == wording.END_TURN:
            return False
        short = isinstance(wanted, Offer) and not market.can_afford(wanted)
        if wanted == wording.PEEK:
            yield from market.peek()
        elif not short:
            break
    if isinstance(wanted, Offer):
        yield from market.buy(wanted)
    elif isinstance(wanted, Power):
        wanted.act()
    else:
        yield from market.sweep()
    return True


def market_list(market: Market, *, short: bool) -> Pick[object]:
    face_up = market.face_up()
    summary = market.move.summary()
    others = [offer for offer in market.offers() if offer not in face_up]
    return wording.market_list(summary, market.me, face_up, others, _extras(market), short=short)


def _extras(market: Market) -> list[Choice[object]]:
    powers = [power for power in market.move.powers(market.me) if power.can_act()]
    extras: list[Choice[object]] = [Choice(p.name, p, p.effect) for p in powers[:1]]
    if market.may_peek() and not market.move.state.top:
        extras.append(wording.LOOK_AT_THE_TOP)
    if market.can_sweep():
        extras.append(wording.SWEEP_THEM)
    return extras
