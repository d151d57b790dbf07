"""Phase 2: the Delegate may call a strike, which must be unanimous."""

from games.fully_automated import seats
from games.fully_automated.moderator import month, naming
from games.fully_automated.state import Seat, State, Strike, Table, votes_are_secret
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


def _guards(table: Table, workforce: list[Seat]) -> list[Seat]:
    """Those who are active: at work, whether or not they are stressed, unless the option says."""
    guards = [worker for worker in workforce if worker.guard and not worker.striking]
    if table.options["guards"] == "unstressed":
        return [guard for guard in guards if guard.health == "well"]
    return guards


def _blockers(table: Table, strike: Strike, boss: Seat) -> list[Seat]:
    """Active guards who cannot join the strike, so that it cannot succeed."""
    guards = _guards(table, _workforce(table.state, strike, boss))
    return [guard for guard in guards if not guard.can_strike]


def hold_assembly(table: Table) -> Move:
    state = table.state
    prospects = {
        strike: [wording.Target(boss, _blockers(table, strike, boss)) for boss in bosses]
        for strike in STRIKES
        if (bosses := _targets(state, strike))
    }
    strike = yield from wording.call_a_strike(table, prospects)
    state.phase = "strike"
    if not strike:
        return month.produce(table)

    targets = prospects[strike]
    boss = targets[0].boss
    if len(targets) > 1:
        boss = state.seat((yield from wording.against_whom(state, targets)))
    workforce = _workforce(state, strike, boss)
    involved = [worker for worker in workforce if worker.can_strike]
    fists = yield from _vote(table, strike, boss, involved)
    for worker in fists:
        worker.striking = True
    guards = _guards(table, workforce)
    won = len(fists) - len(guards) >= len(involved)

    holder = None
    if won and strike == "collectivise" and boss.robots:
        holder = yield from seats.entrust_robot(table, common.SEIZED)
        boss.robots -= 1
    elif won and strike == "accelerate":
        state.must_build = boss.number
    table.trace(
        "strike", kind=strike, involved=len(involved), fists=len(fists), guards=len(guards), won=won
    )
    is_assumed = seats.holder_is_assumed(table)
    count = wording.Count(boss, involved, fists, guards, won, holder, is_assumed)
    return wording.outcome(table, count)


def _vote(table: Table, strike: Strike, boss: Seat, involved: list[Seat]) -> Flow[list[Seat]]:
    """Returns those who strike."""
    blockers = _blockers(table, strike, boss)
    if votes_are_secret(table):
        stake = wording.at_stake(strike, boss, blockers, len(involved))
        votes = yield from seats.secret_votes(table, involved, ("fist", "work"), lambda _: stake)
        return [worker for worker, vote in zip(involved, votes, strict=True) if vote == "fist"]
    concerned = table.state.staff_of(boss) if strike == "accelerate" else table.state.living
    barred = [worker for worker in concerned if worker not in involved]
    hands = wording.show_of_hands(strike, wording.Target(boss, blockers), involved, barred)
    working = yield from naming.any_of(hands)
    return [worker for worker in involved if worker.number not in working]
