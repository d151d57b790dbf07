"""Phase 2: the Delegate may call a strike, which must be unanimous."""

from games.fully_automated import seats
from games.fully_automated.moderator import month
from games.fully_automated.state import Seat, State, Strike, Table
from games.fully_automated.wording import assembly as wording
from games.fully_automated.wording import common
from games.kit import Flow, Move

STRIKES: tuple[Strike, ...] = "collectivise", "accelerate"


def _workforce(state: State, strike: Strike, boss: Seat) -> list[Seat]:
    if strike == "accelerate":
        return state.staff_of(boss)
    return [worker for worker in state.living if worker.employer]


def _targets(state: State, strike: Strike) -> list[Seat]:
    return [
        boss
        for boss in state.bosses
        if (boss.robots if strike == "collectivise" else state.spare_robots)
        and any(worker.can_strike for worker in _workforce(state, strike, boss))
    ]


def hold_assembly(table: Table) -> Move:
    state = table.state
    possible = [strike for strike in STRIKES if _targets(state, strike)]
    strike = yield from wording.call_a_strike(table, possible)
    state.phase = "strike"
    if not strike:
        return month.produce(table)

    targets = _targets(state, strike)
    boss = (yield from wording.against_whom(state, targets)) if len(targets) > 1 else targets[0]
    workforce = _workforce(state, strike, boss)
    involved = [worker for worker in workforce if worker.can_strike]
    fists = yield from _vote(table, strike, boss, involved)
    for worker in fists:
        worker.striking = True
    guards = [worker for worker in workforce if worker.guard and not worker.striking]
    won = len(fists) - len(guards) >= len(involved)

    holder = None
    if won and strike == "collectivise":
        holder = yield from seats.entrust_robot(table, common.SEIZED)
        boss.robots -= 1
    elif won:
        state.must_build = boss.number
    table.trace(
        "strike", kind=strike, involved=len(involved), fists=len(fists), guards=len(guards), won=won
    )
    return wording.outcome(table, wording.Count(boss, involved, fists, guards, won, holder))


def _vote(table: Table, strike: Strike, boss: Seat, involved: list[Seat]) -> Flow[list[Seat]]:
    """Returns those who strike."""
    if not common.votes_are_secret(table):
        yield from wording.hands_in(strike, boss, involved)
        working = yield from wording.open_hands(involved)
        return [worker for worker in involved if worker not in working]
    aim = wording.aim(strike, boss)
    votes = yield from seats.secret_votes(table, involved, ("fist", "work"), lambda _: aim)
    return [worker for worker, vote in zip(involved, votes, strict=True) if vote == "fist"]
