"""The four General Store cards."""

from itertools import combinations

from games.kit import Flow
from games.western_legends.automa import Automa
from games.western_legends.board import MOST_MISC_ITEMS, Place
from games.western_legends.components import Kind
from games.western_legends.movement import travel
from games.western_legends.wording import deeds, names

SHOPS_WITH = 50
SAVES = 20
MISC_PER_VISIT = 2


def shop(store: Place, kind: Kind, automa: Automa) -> Flow[None]:
    if automa.state.money < SHOPS_WITH:
        money = automa.state.money
        automa.gain_money(SAVES)
        automa.tell(deeds.SAVES, money=money)
        return
    automa.tell(deeds.SHOPS[kind], money=automa.state.money)
    yield from travel(automa, store)

    plain = [item for item in automa.owned(kind) if item not in automa.state.upgraded]
    upgrades = bool(plain) and automa.price(plain[0]) <= automa.state.money
    bought = []
    if upgrades:
        automa.spend(automa.price(plain[0]))
        automa.state.upgraded.append(plain[0])
        automa.tell(deeds.UPGRADES, item=names.item(plain[0]))
    else:
        bought += _buy(automa, _on_offer(automa, kind)[:1])
    bought += _buy_misc(automa)
    if bought:
        automa.tell(deeds.BUYS, items=names.items(bought))
    elif not upgrades:
        automa.tell(deeds.BUYS_NOTHING)
    if "Whiskey" in bought:
        automa.drink_whiskey()


def _on_offer(automa: Automa, kind: Kind) -> list[str]:
    unowned = (item for item in automa.stock(kind) if item not in automa.state.items)
    return [item for item in unowned if automa.price(item) <= automa.state.money]


def _buy(automa: Automa, items: list[str]) -> list[str]:
    for item in items:
        automa.spend(automa.price(item))
        automa.gain_item(item)
    return items


def _buy_misc(automa: Automa) -> list[str]:
    room = min(MISC_PER_VISIT, MOST_MISC_ITEMS - len(automa.owned("misc")))
    if room == MISC_PER_VISIT and automa.ruling("shopping", "two"):
        for pair in combinations(_on_offer(automa, "misc"), room):
            if sum(map(automa.price, pair)) <= automa.state.money:
                return _buy(automa, list(pair))
    return [item for _ in range(room) for item in _buy(automa, _on_offer(automa, "misc")[:1])]
