"""The market as a person shops at it, and naming the real cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.king_of_tokyo.effects import EFFECTS
from games.king_of_tokyo.offer import TOP_OF_DECK, Offer
from games.king_of_tokyo.state import SWEEP_COST, Monster, Table, card_name
from games.king_of_tokyo.wording import log, names
from games.king_of_tokyo.wording.names import about, priced, tagged
from games.kit import Ask, Card, Choice, Deed, Pick, Reply, joined, say

END_TURN, SWEEP, PEEK = "end-turn", "sweep", "peek"
"""The values of the market's entries that are not cards."""
BUY_NOTHING: Choice[object] = Choice(say("End my turn"), END_TURN, icon="check")
LOOK_AT_THE_TOP: Choice[object] = Choice(say("See the deck's top card"), PEEK, icon="eye")
SWEEP_THEM: Choice[object] = Choice(
    priced(say("Sweep"), SWEEP_COST), SWEEP, say("Three new cards replace these."), names.SWEEP
)


def on_sale(table: Table, offer: Offer, *, affordable: bool) -> Choice[object]:
    group = log.HIDDEN_CARD if offer.slot == TOP_OF_DECK else ""
    if offer.seller is not None:
        group = names.cards_of(table.state.monsters[offer.seller])
    card, effect = card_name(table, offer.card), EFFECTS[offer.card]
    if not affordable:
        return Choice(priced(card, offer.price), offer, effect, "lock", group)
    label = tagged(card, say("buy {price}⚡", price=offer.price))
    return Choice(label, offer, effect, names.MARKET, group)


def too_dear(table: Table, me: Monster, offer: Offer) -> Card:
    costs = say("{card} costs {price}⚡.", card=card_name(table, offer.card), price=offer.price)
    return Card(
        topic="too dear",
        headline=tagged(say("Too dear"), _has(me)),
        icon="lock",
        lines=[Deed(joined(" ", [costs, EFFECTS[offer.card]]), names.CARDS)],
        replies=[Reply(say("Back to the market"), None)],
        why=[say("Nothing was bought, and no energy was paid.")],
    )


def _has(me: Monster) -> str:
    return about(me, say("You have {energy}⚡"), say("{name} has {energy}⚡"), energy=me.energy)


def market_list(me: Monster, choices: Sequence[Choice[object]]) -> Pick[object]:
    return Pick(
        topic="market",
        headline=tagged(say("Buy a card?"), _has(me)),
        icon=names.MARKET,
        choices=choices,
        why=[
            say("Go to a card to read it, and choose it to buy it. A lock marks one too dear."),
            say("Buy and sweep as often as your energy allows. The box takes the price."),
        ],
    )


def snap_up(me: Monster, card: str, offer: Offer) -> Ask[bool]:
    buy = say("Buy for {price}⚡", price=offer.price)
    return Ask(
        topic="opportunist",
        headline=tagged(say("Buy it now?"), _has(me)),
        icon=names.MARKET,
        lines=[Deed(card, names.CARDS, f"{offer.price}⚡"), EFFECTS[offer.card]],
        replies=[Reply(say("Pass"), False), Reply(buy, True, names.MARKET)],
        why=[say("Opportunist may buy a card as it is turned up.")],
    )


# The real cards.


class Naming(NamedTuple):
    """Why the picker opens."""

    headline: str
    note: str


NAME_THE_CARD = say("Name the card")
TOP_CARD = Naming(say("Peek at the deck"), say("Which card is on top?"))


def for_slot(slot: int, *, is_dealt: bool) -> Naming:
    note = say("Name market card {number}:", number=slot + 1)
    return Naming(say("The market") if is_dealt else say("Turn up a card"), note)


def which_group(groups: Sequence[Sequence[str]], reason: Naming) -> Pick[int]:
    span = say("{first} to {last}")
    return Pick(
        topic="card group",
        headline=reason.headline,
        notes=[reason.note],
        icon=names.CARDS,
        choices=[Choice(span.fill(first=g[0], last=g[-1]), n) for n, g in enumerate(groups)],
        why=[say("The cards are in alphabetical order. Choose the stretch that holds yours.")],
    )


def which_card(cards: Mapping[str, str], reason: Naming) -> Pick[str]:
    return Pick(
        topic="card",
        headline=reason.headline,
        notes=[reason.note],
        icon=names.CARDS,
        choices=[Choice(name, card) for card, name in cards.items()],
    )
