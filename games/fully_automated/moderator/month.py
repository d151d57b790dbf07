"""Phases 3 to 7: production, bribes, sabotage, payday and maintenance."""

from games.fully_automated.components import BLUE_OUTPUT, STACHANOV_OUTPUT, WORKER_OUTPUT
from games.fully_automated.moderator import victory
from games.fully_automated.state import Seat, State, Table
from games.fully_automated.wording import month as wording
from games.fully_automated.wording import night
from games.kit import Card, Flow, Move


def output(state: State, boss: Seat) -> wording.Output:
    working = [worker for worker in state.staff_of(boss) if not worker.striking]
    labour = [STACHANOV_OUTPUT if worker.revealed else WORKER_OUTPUT for worker in working]
    return wording.Output(boss, working, labour, sum(labour) + boss.robots * BLUE_OUTPUT)


def produce(table: Table) -> Card:
    state = table.state
    outputs = [output(state, boss) for boss in state.bosses]
    state.phase = "production"
    table.trace("production", coins=[each.coins for each in outputs])
    return wording.production(table, outputs)


def read_the_night_script(table: Table) -> Move:
    unasked = table.state.round == 1
    # An objection replays the readings so far, so each request needs one more.
    for _ in range(unasked + table.objections.count(night.WHOLE_SCRIPT.fact)):
        yield from night.whole_script(table)
    table.state.phase = "night"
    return night.cue_sheet(table)


def wake_to_payday(table: Table) -> Move:
    yield from _enter_the_night(table)
    table.state.phase = "payday"
    return wording.payday(table)


def _enter_the_night(table: Table) -> Flow[None]:
    """Asks only what all can see on the table, never who did it."""
    state = table.state
    possible = [night.Harm("bullied", seat) for seat in state.living if seat.health == "well"]
    if table.options["wrecking"] == "on":
        possible += [night.Harm("wrecked", seat) for seat in state.living if seat.robots]
    owners = [boss for boss in state.bosses if boss.robots]
    if owners:
        possible.insert(0, night.Harm("sabotaged", owners[0]))
    if not possible:
        return

    harms = yield from night.what_changed(possible)
    if harms and harms[0].kind == "sabotaged" and len(owners) > 1:
        harms[0] = night.Harm("sabotaged", (yield from night.whose_robot(owners)))
    for kind, seat in harms:
        if kind == "bullied":
            seat.health = "stressed"
        else:
            seat.robots -= 1


def pay_upkeep(table: Table) -> Move:
    state = table.state
    tired = [seat for seat in state.living if seat.health == "stressed"]
    rested = (yield from wording.who_takes_a_holiday(tired)) if tired else []
    for seat in rested:
        seat.health = "well"

    behind = yield from wording.who_cannot_pay([*state.living, *state.bosses], rested)
    for seat in behind:
        seat.miss_rent()
    for seat in state.seats:
        seat.striking = False
        if not seat.alive:
            seat.employer, seat.guard = 0, False
    state.phase = "upkeep"
    ending = victory.ending(table)
    if ending and ending != "monopoly":  # a Little Bourgeois may still claim ahead of a boss
        return victory.call(table, ending)
    return wording.month_end(table, behind)
