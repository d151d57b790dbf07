"""The power cards, to read or to print."""

from collections.abc import Sequence
from typing import NamedTuple

from games.king_of_tokyo.components import Face
from games.king_of_tokyo.effects import EFFECTS
from games.king_of_tokyo.state import Monster, Table, card_name
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import cards_of, priced
from games.kit import Card, Choice, Deed, Line, Pick, Reply, joined, listed, say, say_n

MARKET = say("Market")
PRINT_THE_MARKET, PRINT_A_CARD = say("Print the market"), say("Print a power card")
_BACK_TO_THE_GAME = [Reply(say("OK"), None)]


class HeldCard(NamedTuple):
    name: str
    effect: str
    by_mimic: bool
    charges: int | None


def _with_cost(face: Face) -> str:
    return say("{card} ({cost}⚡)", card=face.name, cost=face.cost)


def _described(title: str, effect: str) -> Deed:
    """One part, so that no page opens on an effect without its card."""
    return Deed(names.labelled(title, effect), names.CARDS)


def _on_sale(table: Table) -> list[Face]:
    return [table.data.cards[card] for card in table.state.market if card]


def _by_name(table: Table) -> list[str]:
    return [joined("\xa0", [face.name, f"{face.cost}⚡"]) for face in _on_sale(table)]


def market_by_name(table: Table) -> Deed:
    """One part, so that it stays on one page."""
    return Deed(joined("\n", [say("On sale:"), *_by_name(table)]), names.MARKET)


def cards_by_name(table: Table, me: Monster) -> list[str]:
    """The market and the monster's own cards, in one paragraph."""
    on_sale = say("On sale: {cards}.", cards=joined(", ", _by_name(table)))
    parts: list[str] = [on_sale] if any(table.state.market) else []
    parts += [holds(table, me)] if me.cards else []
    return [joined(" ", parts)] if parts else []


def holds(table: Table, me: Monster) -> str:
    cards = listed(card_name(table, card) for card in me.cards)
    return names.about(me, say("You hold {cards}."), say("{name} holds {cards}."), cards=cards)


def left_on_sale(table: Table, me: Monster) -> list[Line]:
    left = say("Still on sale: {cards}.", cards=listed([*map(_with_cost, _on_sale(table))]))
    return [Deed(say("{name} buys nothing.", name=me.name), names.MARKET), left]


def market(table: Table) -> Card:
    lines: list[Line] = []
    for card in filter(None, table.state.market):
        face = table.data.cards[card]
        lines.append(_described(_with_cost(face), EFFECTS[card]))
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
        lines.append(_described(title, card.effect))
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


def playing_card(table: Table, card: str, *, is_kept: bool) -> Card:
    face = table.data.cards[card]
    headline = priced(face.name, face.cost)
    lines = [EFFECTS[card], say("It is a Keep card.") if is_kept else say("It is a Discard card.")]
    return Card(headline=headline, icon=names.MONSTER, lines=lines, design="playing card")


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
