"""The ways in which people end a game from the menu."""

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.state import WINNING_POINTS, Table, has_cards, is_light
from games.king_of_tokyo.turn import full, light
from games.king_of_tokyo.wording import cards, report
from games.king_of_tokyo.wording import light as light_wording
from games.kit import Move
from games.kit import Table as AnyTable


def person_won(table: Table) -> Move:
    me = yield from light.whoever(context_for(table), light_wording.WHO, table.state.people)
    me.points = WINNING_POINTS
    return full.result(table, [me])


def finish(table: Table) -> Move:
    """The AIs play to the end, with nobody there to turn up real cards."""
    state, before = table.state, table.state.copy()
    if state.people or state.phase == "setup":
        return (yield from full.next_move(table))
    why, options = [cards.FINISHED], {**table.options, "market": "box"}
    if is_light(table) and has_cards(table):
        why.append(cards.WITHOUT_CARDS)
        options["cards"] = "off"
    elif table.options["market"] == "real" and has_cards(table):
        why.append(cards.DEALT_BY_THE_BOX)
    unattended = AnyTable(state, table.data, options, table.rng, table.pace)
    unattended.records = table.records
    while (winners := state.winners()) is None:
        move = context_for(unattended)
        if state.active.alive:
            yield from full.play_ai(move)
        else:
            resolving.pass_the_dice(move)
    return full.result(table, winners, why, report.put_back(table, before.monsters))
