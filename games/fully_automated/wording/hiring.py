"""Phase 1: jobs, robots and the contracts that get printed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.fully_automated.components import BLUE_OUTPUT, ROBOT_CARDS, ROBOT_PRICE, WAGES
from games.fully_automated.state import Job, Seat, State
from games.fully_automated.wording import common, icons, replies
from games.fully_automated.wording.common import coins, names, people, robots, row
from games.fully_automated.wording.month import in_month
from games.kit import (
    NEXT,
    Ask,
    Card,
    Change,
    Deed,
    Field,
    Line,
    Numbers,
    Order,
    Pick,
    Reply,
    joined,
    say,
    say_n,
    with_short,
)

WHO_BUILDS, WHO_HIRES = say("Who builds?"), say("Who hires?")
_ENTER_THE_JOBS = replies.HIRE._replace(label=say("Enter jobs"))
_LOCKOUT = Reply(say("Nobody is hired"), None, "cancel")
_PROMISES = say("None"), say("A rise"), say("Holiday"), say("Promotion")
_PROMISED = {
    1: say("The wage rises with service."),
    2: say("One holiday is paid."),
    3: say("Promotion will follow."),
}
_MONTHS = say("No end"), *(say_n("{count} month", "{count} months", count=n) for n in range(1, 13))
_GUARD = say("{name} (guard)")

_HIRING = [
    say("Bosses may offer any wage and any promise, to one worker or a group, or hire nobody."),
    say("A guard who does not strike cancels one vote for a strike."),
    say("The box keeps each job until you change it. A boss may fire at any time."),
]
_BUILDING = say(
    "A blue robot costs {price}, and makes {output} a month.",
    price=coins(ROBOT_PRICE),
    output=BLUE_OUTPUT,
)


class Terms(NamedTuple):
    wage: int
    months: int
    promise: int
    guard: int


def job_name(state: State, job: Job) -> str:
    employer, guard = job
    if not employer:
        return say("nobody")
    name = state.seat(employer).name
    return _GUARD.fill(name=name) if guard else name


def _purchase(boss: Seat, count: int) -> Order:
    terms = {"name": boss.name, "price": coins(count * ROBOT_PRICE), "robots": robots(count)}
    return Order(
        say_n(
            "{name}: pay {price}\nand take {count} blue robot.",
            "{name}: pay {price}\nand take {count} blue robots.",
            count=count,
            **terms,
        ),
        icons.ROBOT,
        say("{name}: return {robots}\nand take back {price}.", **terms),
    )


def forced_to_build(boss: Seat) -> Ask[bool]:
    back = say("If {name} has built,\nreturn the robot and take back its price.", name=boss.name)
    return Ask(
        topic="forced build",
        headline=say("{name} must build", name=boss.name),
        icon=icons.ROBOT,
        lines=[
            Deed(say("Last month's strike won."), icons.STRIKE),
            _purchase(boss, 1)._replace(undo=back),
        ],
        replies=[Reply(say("Paid"), True), Reply(say("Cannot pay, so is out"), False, icons.OUT)],
        why=[say("Last month's acceleration strike won. A boss who cannot pay for it is out.")],
    )


def payroll(state: State, boss: Seat) -> str:
    staff = [_GUARD.fill(name=s.name) if s.guard else s.name for s in state.staff_of(boss)]
    everyone = joined(", ", staff) or say("nobody")
    employs = with_short(say("{name} employs {staff}."), say("{name} has {staff}."))
    return employs.fill(name=boss.name, staff=everyone)


def hiring(state: State, *, is_due: bool = False) -> Card:
    """Also where a change of jobs comes back to. With `is_due`, nobody has a job yet."""
    staff = joined(" ", [payroll(state, boss) for boss in state.bosses])
    payrolls: list[Line] = [Deed(staff, icons.JOB)]
    if state.phase != "hiring":
        return Card(
            topic="payrolls", headline=say("Jobs"), icon=icons.JOB, lines=payrolls, why=_HIRING
        )
    hire = with_short(
        say("Bosses: hire and build,\nand then tell the box of each job and robot."),
        say("Bosses: hire and build.\nThen tell the box."),
    )
    card = Card(
        topic="hiring",
        headline=in_month(state, say("Hiring")),
        icon=icons.JOB,
        lines=[Order(hire, icons.BOSS), *payrolls],
        why=[*_HIRING, _BUILDING],
    )
    if not is_due:
        return card
    lines: list[Line] = [
        Deed(say("Nobody has a job yet."), icons.JOB),
        Deed(say("A blue robot costs {price}.", price=coins(ROBOT_PRICE)), icons.ROBOT),
        Order(hire, icons.BOSS),
    ]
    return replace(card, lines=lines, replies=[_ENTER_THE_JOBS, _LOCKOUT])


def who_works_where(state: State) -> Numbers:
    labels = [job_name(state, job) for job in state.jobs]

    def field(seat: Seat) -> Field:
        held = state.jobs.index((seat.employer, seat.guard))
        return Field(seat.name, held, range(len(labels)), labels, key=common.seat_key(seat))

    return Numbers(
        topic="jobs",
        headline=say("Who works for whom?"),
        icon=icons.JOB,
        fields=[field(seat) for seat in state.living],
        why=_HIRING,
    )


def which_boss(state: State, headline: str) -> Pick[int]:
    bosses = people(boss for boss in state.bosses if boss.alive)
    return Pick(topic="which boss", headline=headline, choices=bosses, why=[*_HIRING, _BUILDING])


def no_robots_left() -> Card:
    lines = [Deed(say("All {count} robot cards are in play.", count=ROBOT_CARDS), icons.ROBOT)]
    return Card(topic="built", headline=say("No robots left"), lines=lines, why=[_BUILDING])


def how_many_robots(boss: Seat, spare: int) -> Numbers:
    return Numbers(
        topic="robots",
        headline=say("{name} builds", name=boss.name),
        icon=icons.ROBOT,
        lines=[Deed(say("Each costs {coins}.", coins=coins(ROBOT_PRICE)), icons.COINS)],
        fields=[Field(say("Robots"), 1, range(1, spare + 1), key="robots", icon=icons.ROBOT)],
        why=[_BUILDING],
    )


def robots_built(boss: Seat, count: int, *, jobs_are_due: bool) -> Card:
    """While nobody has a job, its usual reply is the hiring card's, so habit skips no hiring."""
    label = say("{name}'s blue robots", name=boss.name)
    total = Change(label, boss.robots - count, boss.robots, icons.ROBOT, on_the_board=False)
    return Card(
        topic="built",
        headline=say("{name} builds", name=boss.name),
        icon=icons.ROBOT,
        lines=[_purchase(boss, count), total],
        replies=[_ENTER_THE_JOBS, _LOCKOUT] if jobs_are_due else [NEXT],
        why=[_BUILDING],
    )


def who_signs(state: State, boss: Seat) -> Pick[int | str | None]:
    return common.one_or_several(
        say("Nobody after all"),
        people(state.living),
        say("Several workers"),
        topic="signers",
        headline=say("{name} hires whom?", name=boss.name),
        icon=icons.JOB,
        why=_HIRING,
    )


def which_terms() -> Numbers:
    return Numbers(
        topic="terms",
        headline=say("The contract's terms"),
        icon=icons.JOB,
        fields=[
            Field(say("Wage"), 1, WAGES, key="wage"),
            Field(say("Length"), 0, range(len(_MONTHS)), _MONTHS, key="months"),
            Field(say("Promise"), 0, range(len(_PROMISES)), _PROMISES, key="promise"),
            Field(say("As a guard"), 0, range(2), [say("No"), say("Yes")], key="guard"),
        ],
        why=_HIRING,
    )


def _clauses(boss: Seat, workers: Sequence[Seat], terms: Terms) -> list[str]:
    deal = say("{boss} hires {workers}.")
    if terms.guard:
        deal = say("{boss} hires {workers} to stand guard.")
    pay = say_n("Wage: {coins} a month.", "Wage: {coins} a month each.")
    length = say_n("It lasts {count} month.", "It lasts {count} months.", count=terms.months)
    clauses: list[str] = [
        deal.fill(boss=boss.name, workers=names(workers)),
        pay.fill(coins=coins(terms.wage), count=len(workers)),
        length if terms.months else say("It has no end date."),
    ]
    return [*clauses, _PROMISED[terms.promise]] if terms.promise else clauses


def contract(state: State, boss: Seat, workers: Sequence[Seat], terms: Terms) -> Card:
    clauses = _clauses(boss, workers, terms)
    signatures = [line for seat in (boss, *workers) for line in ("", row(seat.name, "_" * 22))]
    paper = Card(
        headline=say("Contract"),
        icon=icons.JOB,
        lines=[*clauses, say("Signed in month {number}.", number=state.round)],
        notes=signatures,
    )
    sign = Order(say("Sign the contract."), "pencil", say("Tear up the contract."))
    return Card(
        topic="written contract",
        headline=say("A contract"),
        icon=icons.JOB,
        lines=[Deed(clauses[0], icons.JOB), sign],
        notes=[with_short(clause, "") for clause in clauses[1:]],
        why=[say("A contract binds nobody: on payday a boss may pay all, part or none of it.")],
        slips=[paper],
    )
