"""Set-up and the automa's turn.

A turn is one card, unless an action leaves something that must be done before the next.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from games.kit import Card, Flow, Move
from games.western_legends import board, law, rounds, stories, trades
from games.western_legends.beliefs import heed_objections
from games.western_legends.board import Place
from games.western_legends.mat import Action, Mat
from games.western_legends.movement import ActionForfeitedError
from games.western_legends.shopping import shop
from games.western_legends.state import Standing, Table
from games.western_legends.wording import cards, names, phrases

ACTIONS_PER_TURN = 3

ACTION_CARDS: dict[int, Callable[[Mat], Flow[None]]] = {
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
    mat, state = Mat(table), table.state
    own = table.data.characters[state.character]
    state.money, state.marshal, state.wanted = own.money, own.marshal, own.wanted
    for item in own.items:
        mat.gain_item(item)
    state.upgraded = list(own.upgraded)
    mat.wound(own.wounds)
    mat.draw(own.cards)
    mat.equip()

    yours = table.data.characters.get(table.options["character"])
    your_wanted = yours.wanted if yours else 0
    state.you_wanted = bool(your_wanted)
    state.automa_first = state.wanted > your_wanted
    state.phase = "stories"
    return cards.set_up(table)


def take_actions(table: Table) -> Move:
    heed_objections(table)
    mat, state = Mat(table), table.state
    if not state.actions_left:
        _start_turn(mat)
    table.go_on_with("turn")
    yield from _play_card(mat)
    while state.actions_left and not mat.account.orders:
        yield from _play_card(mat)
    if not state.actions_left:
        _end_turn(mat)
    onward = rounds.after_its_actions(table)
    return cards.actions(state, mat.account, mat.before, onward, figure=mat.figure)


def _play_card(mat: Mat) -> Flow[None]:
    table, state = mat.table, mat.state
    number = state.actions.draw(table.rng)
    state.actions.discard(number)
    state.actions_taken += 1
    state.actions_left -= 1

    mat.action = action = Action(Standing.of(state))
    card = f"WL{number:02}"
    mat.tell(phrases.DRAWS_ACTION, number=state.actions_taken, card=card)
    with suppress(ActionForfeitedError):
        yield from ACTION_CARDS[number](mat)
    before, after = action.before._asdict(), Standing.of(state)._asdict()
    table.trace(card, before=before, after=after, met_sheriff=action.met_sheriff)
    stories.note_triggers(mat)


def _start_turn(mat: Mat) -> None:
    state = mat.state
    mat.table.begin(rounds.BESIDES)
    mat.table.begin("turn")
    state.turn += 1
    state.actions_taken, state.actions_left = 0, ACTIONS_PER_TURN
    state.triggers_met, state.fresh_disc = [], None
    if state.money == board.MOST_MONEY:
        mat.tell(phrases.RICH_INCOME)
        mat.draw(2)
    else:
        mat.tell(phrases.INCOME)
        mat.gain_money(10)
        mat.draw()
    mat.equip()


def _end_turn(mat: Mat) -> None:
    state = mat.state
    stories.place_disc(mat)
    limit = board.HAND_LIMIT - state.wounds
    if (excess := len(state.hand) - limit) > 0:
        mat.tell(phrases.HAND_LIMIT, cards=names.cards(excess), limit=limit)
        mat.discard(mat.random_cards(excess))
    if state.wanted and mat.ruling("wanted-lp", "on"):
        mat.tell(phrases.WANTED_LP, space=state.wanted, lp=board.track_row(state.wanted))
        mat.gain_lp(board.track_row(state.wanted))
    if state.last_turn is None and state.lp >= int(mat.table.options["length"]):
        mat.tell(phrases.TRIGGERS_END, length=mat.table.options["length"])
        state.last_turn = state.turn + 1
