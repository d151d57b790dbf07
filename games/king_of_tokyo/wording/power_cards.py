"""The power cards, to read or to print."""

from collections.abc import Sequence
from typing import NamedTuple

from games.king_of_tokyo.effects import EFFECTS
from games.king_of_tokyo.state import Monster, Table
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import cards_of, priced
from games.kit import Card, Choice, Deed, Line, Pick, Reply, say, say_n

MARKET = say("Market")
PRINT_THE_MARKET, PRINT_A_CARD = say("Print the market"), say("Print a power card")
_BACK_TO_THE_GAME = [Reply(say("OK"), None)]


class HeldCard(NamedTuple):
    name: str
    effect: str
    by_mimic: bool
    charges: int | None


def market(table: Table) -> Card:
    lines: list[Line] = []
    for card in filter(None, table.state.market):
        face = table.data.cards[card]
        lines += [Deed(face.name, names.CARDS, f"{face.cost}⚡"), EFFECTS[card]]
    return Card(
        topic="market view",
        headline=MARKET,
        icon=names.MARKET,
        lines=lines,
        replies=_BACK_TO_THE_GAME,
    )


def held_cards(me: Monster, held: Sequence[HeldCard]) -> Card:
    lines: list[Line] = []
    for card in held:
        title = say("{card} (by Mimic)", card=card.name) if card.by_mimic else card.name
        if card.charges is not None:
            left = say_n("{card}, {count} charge left", "{card}, {count} charges left")
            title = left.fill(card=title, count=card.charges)
        lines += [Deed(title, names.CARDS), card.effect]
    return Card(
        topic="held cards",
        headline=cards_of(me),
        icon=names.CARDS,
        lines=lines,
        replies=_BACK_TO_THE_GAME,
    )


def which_to_print(table: Table, cards: Sequence[tuple[str, Monster | None]]) -> Pick[str]:
    """Each with its owner, if it has left the market."""
    choices = [
        Choice(table.data.cards[card].name, card, group=cards_of(me) if me else MARKET)
        for card, me in cards
    ]
    return Pick(
        topic="print which", headline=say("Print which card?"), icon="printer", choices=choices
    )


def playing_card(table: Table, card: str) -> Card:
    face = table.data.cards[card]
    headline = priced(face.name, face.cost)
    return Card(headline=headline, icon=names.MONSTER, lines=[EFFECTS[card]], design="playing card")


def printing(slip: Card) -> Card:
    """What shows while the slip prints."""
    return Card(
        topic="printing",
        headline=slip.headline,
        icon="printer",
        lines=slip.lines,
        slips=[slip],
        replies=_BACK_TO_THE_GAME,
    )
