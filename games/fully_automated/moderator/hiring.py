"""Phase 1: hiring and automation."""

from games.fully_automated.moderator import naming, victory
from games.fully_automated.state import State, Table
from games.fully_automated.wording import hiring as wording
from games.kit import Card, Move


def _jobs_are_due(state: State) -> bool:
    return not any(worker.employer for worker in state.living)


def start_month(table: Table) -> Move:
    state = table.state
    table.begin("turn")
    state.round += 1
    state.phase = "hiring"
    if state.must_build and state.spare_robots:
        boss = state.seat(state.must_build)
        if not (yield from wording.forced_to_build(boss)):
            boss.health = "out"
            return victory.call(table, "monopoly")
        boss.robots += 1
    state.must_build = 0
    return wording.hiring(state, is_due=_jobs_are_due(state))


def hire_and_fire(table: Table) -> Move:
    state, living = table.state, table.state.living
    chosen = yield from wording.who_works_where(state)
    for worker, index in zip(living, chosen, strict=True):
        worker.employer, worker.guard = state.jobs[index]
    return wording.hiring(state)


def build_one(which_boss: int, table: Table) -> Card:
    if not table.state.spare_robots:
        return wording.no_robots_left()
    boss = table.state.bosses[which_boss]
    boss.robots += 1
    return wording.robots_built(boss, 1, jobs_are_due=_jobs_are_due(table.state))


def build_robots(table: Table) -> Move:
    state = table.state
    if not state.spare_robots:
        return wording.no_robots_left()
    boss = state.seat((yield from wording.which_boss(state, wording.WHO_BUILDS)))
    (count,) = yield from wording.how_many_robots(boss, state.spare_robots)
    boss.robots += count
    return wording.robots_built(boss, count, jobs_are_due=_jobs_are_due(state))


def write_contract(table: Table) -> Move:
    state = table.state
    boss = state.seat((yield from wording.which_boss(state, wording.WHO_HIRES)))
    numbers = yield from naming.any_of(wording.who_signs(state, boss))
    if not (workers := [*map(state.seat, numbers)]):
        return wording.hiring(state)
    terms = wording.Terms(*(yield from wording.which_terms()))
    for worker in workers:
        worker.employer, worker.guard = boss.number, bool(terms.guard)
    return wording.contract(state, boss, workers, terms)
