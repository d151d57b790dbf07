"""Phases 3, 6 and 7: production, payday and maintenance."""

from collections.abc import Sequence
from typing import NamedTuple

from games.fully_automated.components import (
    BLUE_OUTPUT,
    BOSS_UPKEEP,
    HOLIDAY,
    RED_OUTPUT,
    RENT,
    STACHANOV_OUTPUT,
    WORKER_OUTPUT,
)
from games.fully_automated.state import Seat, Table, deal_of
from games.fully_automated.wording.common import coins, in_phase, people, roll_call
from games.kit import Card, Choice, PickMany, counted


class Output(NamedTuple):
    boss: Seat
    working: Sequence[Seat]
    labour: Sequence[int]
    coins: int


def production(table: Table, outputs: Sequence[Output]) -> Card:
    def summary(each: Output) -> str:
        staff, robots = counted(len(each.working), "worker"), counted(each.boss.robots, "robot")
        return f"{each.boss.name}: {staff}, {robots}"

    def sums(each: Output) -> str:
        parts = [f"{s.name} {made}" for s, made in zip(each.working, each.labour, strict=True)]
        parts.append(f"robots {each.boss.robots * BLUE_OUTPUT}")
        return f"For {each.boss.name}: {' + '.join(parts)} = {each.coins}."

    return in_phase(
        table,
        topic="production",
        headline="Production",
        lines=[f"{each.boss.name} takes\t{coins(each.coins)}" for each in outputs],
        notes=[*map(summary, outputs)],
        why=[
            "Phase 3 of 7. Bosses take their output from the bank.",
            *map(sums, outputs),
            f"A worker makes {WORKER_OUTPUT}, a revealed Stachanov {STACHANOV_OUTPUT} and a blue "
            f"robot {BLUE_OUTPUT}. Strikers make nothing.",
        ],
        undo=[f"{each.boss.name} returns {coins(each.coins)}." for each in outputs if each.coins],
    )


def payday(table: Table) -> Card:
    state = table.state
    strikers = roll_call(seat for seat in state.living if seat.striking)
    income = ", ".join(f"{s.name}\xa0{s.robots * RED_OUTPUT}" for s in state.living if s.robots)
    return in_phase(
        table,
        topic="payday",
        headline="Payday",
        lines=["Bosses pay as they like."],
        notes=[
            *[f"No wage: {strikers}"] * bool(strikers),
            *[f"Red robots pay: {income}"] * bool(income),
            f"{state.seat(state.treasurer).name} collects for the fund",
        ],
        why=[
            "Phase 6 of 7. A boss may pay all, part or none of a promise, and need not show money.",
            f"Strikers get no wage. A red robot pays {coins(RED_OUTPUT)}, even to a striker.",
            "Wages stay in view. Bribes and stolen coins may be hidden.",
            "The union decides how to spend the fund, and the Delegate has the last word.",
            "Anyone may propose a new Treasurer now.",
        ],
        undo=["Give back any wages, robot income and gifts to the fund."],
    )


_UPKEEP = [
    f"Phase 7 of 7. Each living worker pays {coins(RENT)}, and each boss {BOSS_UPKEEP}.",
    "A worker who cannot pay gets stressed. A stressed worker or a boss who cannot pay is out.",
]


def who_takes_a_holiday(tired: Sequence[Seat]) -> PickMany[Seat]:
    return PickMany(
        topic="holiday",
        headline=f"Holiday? {coins(HOLIDAY)}",
        notes=["Pay, and flip your token.", f"Keep {coins(RENT)} for rent."],
        choices=people(tired),
        why=[f"A holiday costs {coins(HOLIDAY)}, and ends stress at once: flip the token back."],
    )


def who_cannot_pay(payers: Sequence[Seat], rested: Sequence[Seat]) -> PickMany[Seat]:
    def choice(seat: Seat) -> Choice[Seat]:
        fate = "stress" if seat.health == "well" and seat.role != "boss" else "out"
        return Choice(f"{seat.name} can't pay\t{fate}", seat)

    away = roll_call(rested)
    return PickMany(
        topic="rent",
        headline="Upkeep",
        notes=[f"Workers pay {RENT}, bosses {BOSS_UPKEEP}."],
        choices=[*map(choice, payers)],
        why=_UPKEEP,
        undo=[
            "Take back any upkeep paid.",
            *[f"Take back {coins(HOLIDAY)}, and flip the token back: {away}."] * bool(away),
        ],
    )


def month_end(table: Table, behind: Sequence[Seat]) -> Card:
    state, deal = table.state, deal_of(table)
    stressed = roll_call(seat for seat in behind if seat.alive)
    out = roll_call(seat for seat in behind if not seat.alive)
    lines = [f"Stressed (flip token): {stressed}"] * bool(stressed) + [f"Out: {out}"] * bool(out)
    return in_phase(
        table,
        topic="month end",
        headline=f"Month {state.round} ends",
        lines=lines or ["Everyone paid."],
        notes=[
            f"Red robots: {state.red} of {state.red_needed}",
            f"Goal: boss {deal.boss_target}, Bourgeois {deal.bourgeois_target}",
        ],
        why=[
            *_UPKEEP,
            "Our ruling: the coins of anyone who is out go to the bank.",
            "Whoever meets a victory condition may declare it now.",
        ],
        undo=[
            *[f"Flip the token back: {stressed}."] * bool(stressed),
            *[f"Back in the game: {out}."] * bool(out),
        ],
    )
