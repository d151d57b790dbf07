"""Phases 3 to 7: production, bribes, sabotage, payday and maintenance."""

from games.fully_automated import outlook
from games.fully_automated.components import BLUE_OUTPUT, STACHANOV_OUTPUT, WORKER_OUTPUT
from games.fully_automated.moderator import naming
from games.fully_automated.state import Harm, Seat, State, Table
from games.fully_automated.wording import month as wording
from games.fully_automated.wording import night, replies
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
    return wording.production(state, outputs)


def read_the_night_script(table: Table) -> Move:
    state, wrecking = table.state, table.options["wrecking"] == "on"
    # An objection replays the readings so far, so each request needs one more.
    requests = table.objections.count(replies.WHOLE_SCRIPT.fact)
    for _ in range((state.round == 1) + requests):
        yield from night.whole_script(wrecking=wrecking, is_the_first_reading=not requests)
    state.phase = "night"
    counter = state.bosses[(state.round - 1) % 2]
    return night.cue_sheet(counter, wrecking=wrecking, is_the_first_showing=not requests)


def possible_harms(table: Table) -> list[Harm]:
    """What could still have happened in the night. The robots come first."""
    state = table.state
    harms = [Harm("sabotaged", boss.number) for boss in state.bosses if boss.robots]
    if table.options["wrecking"] == "on":
        harms += [Harm("wrecked", seat.number) for seat in state.living if seat.robots]
    return harms + [Harm("bullied", seat.number) for seat in state.living if seat.health == "well"]


def wake_to_payday(table: Table) -> Move:
    state = table.state
    harms = yield from _ask_about_the_night(table)
    for kind, number in [harm for harm in possible_harms(table) if harm in harms]:
        if kind == "bullied":
            state.seat(number).health = "stressed"
        else:
            state.seat(number).robots -= 1
    state.phase = "payday"
    return wording.payday(state)


def _ask_about_the_night(table: Table) -> Flow[list[Harm]]:
    """Asks only what all can see on the table, never who did it."""
    again = False
    while possible := possible_harms(table):
        harms = yield from naming.any_of(night.what_changed(table.state, possible, again=again))
        if sum(harm.kind == "sabotaged" for harm in harms) <= 1:
            return harms
        again = True
    return []


def pay_upkeep(table: Table) -> Move:
    state = table.state
    rested = []
    for seat in [] if outlook.is_the_last_round(table) else state.living:
        if seat.health == "stressed" and (yield from wording.offer_a_holiday(seat)):
            seat.health = "well"
            rested.append(seat)

    payers = [*state.living, *state.bosses]
    numbers = yield from naming.any_of(wording.who_cannot_pay(payers, rested))
    behind = [seat for seat in payers if seat.number in numbers]
    for seat in behind:
        seat.miss_rent()
    for seat in state.seats:
        seat.striking = False
        if not seat.alive:
            seat.employer, seat.guard = 0, False
    state.phase = "upkeep"
    return wording.month_end(table, behind)
