"""Correcting the cards."""

from functools import cache
from typing import Literal, TypeAlias

from games.king_of_tokyo.state import Monster, Table, card_name
from games.king_of_tokyo.wording.market import NAME_THE_CARD, Naming
from games.king_of_tokyo.wording.names import MARKET, cards_of
from games.kit import Choice, Deed, Pick, say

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
