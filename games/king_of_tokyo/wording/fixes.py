"""Correcting the cards."""

from functools import cache
from typing import Literal, TypeAlias

from games.king_of_tokyo.state import (
    Monster,
    Table,
    card_name,
    is_light,
    is_tracked,
    tokyo_pays_energy,
)
from games.king_of_tokyo.wording.market import NAME_THE_CARD, Naming
from games.king_of_tokyo.wording.names import MARKET, TOKYO, about, cards_of
from games.kit import Card, Choice, Deed, Order, Pick, say

Spot: TypeAlias = tuple[Literal["market", "hand"], int]
"""With its slot or seat."""

WHO, CORRECTED, HEALING = say("Who?"), say("Corrected"), say("Rapid Healing")
EMPTY, UNCHANGED = say("Empty"), say("No change")
THE_RIGHT_CARD = Naming(NAME_THE_CARD, say("Which card should it be?"))
BY_HAND = say("You set the cards by hand. Nothing was paid, and no card acted.")


def market_card(slot: int) -> str:
    return say("Market card {number}", number=slot + 1)


@cache
def add(card: str) -> str:
    return say("Add {card}", card=card)


def drop(card: str) -> str:
    return say("Drop {card}", card=card)


def where(table: Table) -> Pick[Spot]:
    choices: list[Choice[Spot]] = [
        Choice(market_card(slot), ("market", slot), card_name(table, card) if card else EMPTY)
        for slot, card in enumerate(table.state.market)
    ]
    choices += [Choice(cards_of(me), ("hand", me.seat)) for me in table.state.living]
    return Pick(topic="fix where", headline=say("What is wrong?"), choices=choices)


def what_changes(table: Table, me: Monster) -> Pick[str]:
    drops = [Choice(drop(card_name(table, card)), card) for card in me.cards]
    choices = [Choice(say("Add a card"), ""), *drops]
    return Pick(topic="fix what", headline=cards_of(me), choices=choices)


def now_in(slot: int, card: str) -> Deed:
    return Deed(say("Market card {number} is now {card}.", number=slot + 1, card=card), MARKET)


def put_in_tokyo(table: Table, me: Monster) -> Card:
    """The box cannot tell a late entry from one that has been paid for."""
    symbol, has = ("⚡", me.energy) if tokyo_pays_energy(table) else ("★", me.points)
    if is_tracked(table, me):
        yours = say("If you missed it, take it,\nand correct your {symbol} to {total} in the menu.")
        theirs = say(
            "If {name} missed it, add it,\nand correct its {symbol} to {total} in the menu."
        )
        if is_light(table):
            theirs = say("If {name} missed it,\ncorrect its {symbol} to {total} in the menu.")
    else:
        yours, theirs = say("If you missed it, take it."), say("If {name} missed it, add it.")
    unpaid = say("The box has not added the {reward} for entering Tokyo.", reward=f"1{symbol}")
    order = Order(about(me, yours, theirs, symbol=symbol, total=has + 1), "pencil")
    return Card(headline=CORRECTED, lines=[Deed(unpaid, TOKYO), order])
