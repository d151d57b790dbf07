"""Set-up and the automa's turn.

A turn is one card, unless an action leaves something that must be done before the next.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from games.kit import Card, Flow, Move
from games.western_legends import board, discs, law, rounds, trades
from games.western_legends.automa import Action, Automa
from games.western_legends.beliefs import heed_objections
from games.western_legends.board import Place, Trigger
from games.western_legends.movement import ActionForfeitedError
from games.western_legends.shopping import shop
from games.western_legends.standby import standby
from games.western_legends.state import Standing, Table
from games.western_legends.wording import deeds, names, turns, voices

ACTIONS_PER_TURN = 3
INCOME = 10
BOASTS_FROM_LP = 4

ACTION_CARDS: dict[int, Callable[[Automa], Flow[None]]] = {
    1: partial(trades.drive_cattle, Place.MESITO_RANCH),
    2: partial(trades.drive_cattle, Place.SUNNY_RANCH),
    3: partial(trades.work_gold, Place.CLIFF_MINE),
    4: partial(trades.work_gold, Place.SPIKE_MINE),
    5: partial(trades.work_gold, Place.SUNNY_MINE),
    6: partial(shop, Place.DARKROCK_STORE, "weapon"),
    7: partial(shop, Place.RED_FALLS_STORE, "weapon"),
    8: partial(shop, Place.DARKROCK_STORE, "mount"),
    9: partial(shop, Place.RED_FALLS_STORE, "mount"),
    10: trades.revel,
    11: partial(trades.gamble, Place.DARKROCK_SALOON),
    12: partial(trades.gamble, Place.RED_FALLS_SALOON),
    13: trades.see_doctor,
    14: law.hunt,
    15: law.visit_darkrock,
    16: law.duel,
}


def set_up(table: Table) -> Card:
    automa, state = Automa(table), table.state
    own = table.data.characters[state.character]
    state.money, state.marshal, state.wanted = own.money, own.marshal, own.wanted
    for item in own.items:
        automa.gain_item(item)
    state.upgraded = list(own.upgraded)
    automa.wound(own.wounds)
    automa.draw(own.cards)
    automa.equip()

    yours = table.data.characters.get(table.options["character"])
    your_wanted = yours.wanted if yours else 0
    state.you_wanted = bool(your_wanted)
    state.automa_first = state.wanted > your_wanted
    state.phase = "stories"
    return turns.set_up(table)


def take_actions(table: Table) -> Move:
    heed_objections(table)
    automa, state = Automa(table), table.state
    lp_before = state.lp
    if not state.actions_left:
        _start_turn(automa)
    table.go_on_with("turn")
    yield from _play_card(automa)
    while state.actions_left and not automa.report.has_given_orders:
        yield from _play_card(automa)
    if state.lp - lp_before >= BOASTS_FROM_LP:
        automa.report.add(voices.boast(state))
    automa.report.start_paragraph()
    if not state.actions_left:
        yield from _end_turn(automa)
    return turns.its_actions(state, automa.report, standby(table))


def _play_card(automa: Automa) -> Flow[None]:
    table, state = automa.table, automa.state
    number = state.actions.draw(table.rng)
    state.actions.discard(number)
    state.actions_taken += 1
    state.actions_left -= 1

    automa.action = action = Action(Standing.of(state))
    card = f"WL{number:02}"
    automa.report.start_paragraph()
    automa.tell(deeds.DRAWS_ACTION, number=state.actions_taken, card=card)
    with suppress(ActionForfeitedError):
        yield from ACTION_CARDS[number](automa)
    before, after = action.before._asdict(), Standing.of(state)._asdict()
    table.trace(card, before=before, after=after, met_sheriff=action.met_sheriff)
    discs.note_triggers(automa)


def _start_turn(automa: Automa) -> None:
    state = automa.state
    automa.table.begin(rounds.BESIDES)
    automa.table.begin("turn")
    state.turn += 1
    state.actions_taken, state.actions_left = 0, ACTIONS_PER_TURN
    state.triggers_met, state.fresh_disc, state.its_disc_can_change = [], None, False
    state.seat = "automa"
    is_rich = state.money == board.MOST_MONEY
    automa.gain_money(0 if is_rich else INCOME)
    automa.draw(2 if is_rich else 1)
    automa.equip()
    automa.tell(deeds.RICH_INCOME if is_rich else deeds.INCOME)


def _end_turn(automa: Automa) -> Flow[None]:
    state, report = automa.state, automa.report
    limit = board.HAND_LIMIT - state.wounds
    if (excess := len(state.hand) - limit) > 0:
        automa.tell(deeds.HAND_LIMIT, cards=names.cards(limit))
        automa.discard(automa.random_cards(excess))
    if state.wanted and automa.ruling("wanted-lp", "on"):
        automa.gain_lp(lp := board.track_row(state.wanted))
        automa.tell(deeds.WANTED_LP, space=state.wanted, lp=lp)
        open_triggers = {story.trigger for story in state.stories} - {*state.triggers_met}
        if lp >= 2 and Trigger.LEGEND in open_triggers:
            automa.tell(deeds.IS_NO_TRIGGER)
    report.move_figure()
    report.move_cubes()
    yield from discs.place_its_disc(automa, discs.its_discs(state))
    state.its_disc_can_change = True
    if state.last_turn is None and state.lp >= int(automa.table.options["length"]):
        automa.tell(deeds.TRIGGERS_END, length=automa.table.options["length"])
        state.last_turn = state.turn + 1
