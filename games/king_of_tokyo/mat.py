"""The table view, and the cards left in the deck."""

from games.king_of_tokyo.state import (
    Monster,
    Table,
    card_name,
    deck,
    has_cards,
    is_light,
    is_tracked,
)
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import about, name, priced
from games.king_of_tokyo.wording.power_cards import holds
from games.kit import Belief, Gauge, Mat, TableLine, joined, say, say_n

_PLACES = {"city": say("Tokyo"), "bay": say("Bay")}
_IS_IN = {
    "city": (say("You are in Tokyo."), say("{name} is in Tokyo.")),
    "bay": (say("You are in Tokyo Bay."), say("{name} is in Tokyo Bay.")),
}


def table_view(table: Table) -> list[TableLine]:
    """The market comes before the held cards, since it matters more to whoever is rolling."""
    living = table.state.living
    view: list[TableLine] = [_mat(me) for me in living if is_tracked(table, me)]
    for me in living:
        if me.in_tokyo and not is_tracked(table, me):
            view.append(Belief(about(me, *_IS_IN[me.place]), names.TOKYO))
    faces = [table.data.cards[card] for card in table.state.market if card]
    view += [Belief(joined(" ", [face.name, f"{face.cost}⚡"]), names.MARKET) for face in faces]
    view += [Belief(holds(table, me), names.CARDS) for me in living if me.cards]
    return view or [Belief(say("The box keeps no monster's dials."), names.OUT)]


def _mat(me: Monster) -> Mat:
    dials = ["health", "points", "energy", *(t for t in ("poison", "shrink") if getattr(me, t))]
    gauges = [Gauge(names.DIALS[d], getattr(me, d), names.DIAL_ICONS[d]) for d in dials]
    if me.in_tokyo:
        gauges.append(Gauge(say("Place"), _PLACES[me.place], names.TOKYO))
    return Mat(name(me), gauges)


def cards_left(table: Table) -> list[str]:
    """A top card that one monster has seen is listed with the rest."""
    if not has_cards(table):
        return [say("This game has no power cards.")]
    if is_light(table):
        return [say("In light mode, the box does not follow the cards.")]
    cards = sorted(filter(None, [*deck(table), table.state.top]), key=lambda c: card_name(table, c))
    total = say_n(
        "{count} card is in the deck.", "{count} cards are in the deck.", count=len(cards)
    )
    return [total, *(priced(card_name(table, c), table.data.cards[c].cost) for c in cards)]
