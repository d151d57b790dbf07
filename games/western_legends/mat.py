"""The table view, and the cards left."""

from games.kit import Gauge, Mat, TableLine, say, say_n
from games.western_legends.board import Place
from games.western_legends.state import Table
from games.western_legends.wording import icons, names
from games.western_legends.wording.beliefs import beliefs, its_place

_CATTLE = {Place.MESITO_RANCH: say("green cattle"), Place.SUNNY_RANCH: say("blue cattle")}


def table_view(table: Table) -> list[TableLine]:
    state = table.state
    gauges = [
        Gauge(say("LP"), state.lp, icons.LP),
        Gauge(say("Money"), state.money, icons.MONEY),
        Gauge(say("Nuggets"), state.nuggets, icons.NUGGETS),
        Gauge(say("Wounds"), state.wounds, icons.WOUNDS),
        Gauge(say("Cards"), len(state.hand), icons.CARDS),
    ]
    return [Mat(names.automa(state), gauges, _holdings(table)), *beliefs(state), its_place(state)]


def _holdings(table: Table) -> list[str]:
    state = table.state
    held = [names.side(state)] if state.marshal or state.wanted else []
    has_a_choice = sum(table.data.items[item].kind == "weapon" for item in state.items) > 1
    for item in state.items:
        gear = names.gear(state, item)
        held.append(
            say("{item} in hand", item=gear) if has_a_choice and item == state.weapon else gear
        )
    if state.cattle:
        held.append(_CATTLE[state.cattle])
    if state.tokens:
        held.append(say_n("{count}\xa0token", "{count}\xa0tokens", count=len(state.tokens)))
    return held


def cards_left(table: Table) -> list[str]:
    if pile := table.state.actions.pile:
        return [names.ACTION_CARDS[number] for number in sorted(pile)]
    return [say("None. All 16 are shuffled for the next action.")]
