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
from games.fully_automated.state import Seat, State, Table, deal_of
from games.fully_automated.wording import common, icons
from games.fully_automated.wording.common import coins, robots, roll_call, row
from games.fully_automated.wording.upkeep import NO_HOLIDAY, TAKE_A_HOLIDAY
from games.kit import Ask, Card, Choice, Deed, Line, Order, Pick, joined, say, say_n, with_short

_UPKEEP = [
    say(
        "Each living worker pays {rent} in rent, and each boss {upkeep}.",
        rent=coins(RENT),
        upkeep=coins(BOSS_UPKEEP),
    ),
    say("A worker who cannot pay gets stressed. A stressed worker or a boss who cannot is out."),
]
_OUTPUT = say(
    "A worker makes {worker}, a revealed Stachanov {stachanov} and a blue robot {robot}. "
    "Strikers make nothing.",
    worker=WORKER_OUTPUT,
    stachanov=STACHANOV_OUTPUT,
    robot=BLUE_OUTPUT,
)


class Output(NamedTuple):
    boss: Seat
    working: Sequence[Seat]
    labour: Sequence[int]
    coins: int


def in_month(state: State, headline: str) -> str:
    return row(headline, say("Month {number}", number=state.round))


def production(state: State, outputs: Sequence[Output]) -> Card:
    return Card(
        topic="production",
        headline=in_month(state, say("Production")),
        icon=icons.BOSS,
        lines=[*map(_taking, outputs)],
        why=[_OUTPUT, *map(_sums, outputs)],
    )


def _taking(output: Output) -> Order | Deed:
    boss, working, _, total = output
    if not total:
        return Deed(say("{name} produces nothing.", name=boss.name), "cancel")
    values = {
        "name": boss.name,
        "coins": coins(total),
        "workers": say_n("{count}\xa0worker", "{count}\xa0workers", count=len(working)),
        "robots": robots(boss.robots),
    }
    take = with_short(
        say("{name}: take {coins}\nfor {workers} and {robots}."),
        say("{name}: take {coins}\nfor {workers}, {robots}."),
    )
    back = say("{name}: return {coins}\nto the bank.")
    return Order(take.fill(**values), icons.COINS, back.fill(**values))


def _sums(output: Output) -> str:
    boss, working, labour, total = output
    parts = [joined("\xa0", [s.name, str(n)]) for s, n in zip(working, labour, strict=True)]
    parts.append(say("robots\xa0{output}", output=boss.robots * BLUE_OUTPUT))
    return say(
        "For {name}: {sums} = {total}.", name=boss.name, sums=joined(" + ", parts), total=total
    )


def payday(state: State) -> Card:
    pay = say("Bosses: pay wages\nas promised, or pay less.")
    lines: list[Line] = [Order(pay, icons.JOB, say("Give back any wages\nand gifts to the fund."))]
    if strikers := roll_call(seat for seat in state.living if seat.striking):
        unpaid = with_short(say("Strikers get no wage: {names}."), say("No wage: {names}."))
        lines.append(Deed(unpaid.fill(names=strikers), icons.STRIKE))
    if holders := [seat for seat in state.living if seat.robots]:
        each = say("{name}\xa0{coins}")
        income = joined(
            ", ", [each.fill(name=s.name, coins=coins(s.robots * RED_OUTPUT)) for s in holders]
        )
        take = say("Take red robots' pay:\n{income}.", income=income)
        lines.append(
            Order(take, icons.ROBOT, say("Return red robots' pay:\n{income}.", income=income))
        )
    fund = with_short(
        say("Workers may give to the solidarity fund."), say("You may give to the fund.")
    )
    lines.append(Deed(fund, icons.FUND))
    return Card(
        topic="payday",
        headline=in_month(state, say("Payday")),
        icon=icons.COINS,
        lines=lines,
        why=[
            say("A boss may pay all, part or none of a promise, and need not show money."),
            say(
                "A red robot pays {coins} from the bank, even to a striker.",
                coins=coins(RED_OUTPUT),
            ),
            say("Wages stay in view. Bribes and stolen coins may be hidden."),
            say("Anyone may propose a new Treasurer now."),
        ],
    )


def offer_a_holiday(seat: Seat) -> Ask[bool]:
    terms = say("It ends stress, and costs {price}.", price=coins(HOLIDAY))
    means = with_short(
        say("Take one only if you can then still pay {rent} in rent."),
        say("Keep {rent} more for the rent."),
    ).fill(rent=coins(RENT))
    return Ask(
        topic="holiday",
        facts={"seat": seat.number},
        headline=say("{name}: a holiday?", name=seat.name),
        icon=icons.HOLIDAY,
        lines=[Deed(terms, icons.HOLIDAY), Deed(means, icons.RENT)],
        replies=[NO_HOLIDAY, TAKE_A_HOLIDAY],
        why=[say("A holiday ends stress at once. The stressed cannot strike."), *_UPKEEP],
    )


def _holiday(seat: Seat) -> Order:
    both = {"name": seat.name, "price": coins(HOLIDAY)}
    return Order(
        say("{name}: pay {price}\nand flip your token to its active side.", **both),
        icons.HOLIDAY,
        say("{name}: take back {price}\nand flip your token to its inactive side.", **both),
    )


def who_cannot_pay(payers: Sequence[Seat], rested: Sequence[Seat]) -> Pick[int | str | None]:
    def unpaid(seat: Seat) -> Choice[int]:
        label = say("{name} cannot pay", name=seat.name)
        if seat.health == "well" and seat.role != "boss":
            return Choice(label, seat.number, icon=icons.STRESSED)
        return Choice(row(label, say("is out")), seat.number, icon=icons.OUT)

    pay = with_short(
        say("Pay the bank:\neach worker {rent}, and each boss {upkeep}."),
        say("Each pay the bank:\nworkers {rent}, bosses {count}."),
    ).fill(rent=coins(RENT), upkeep=coins(BOSS_UPKEEP), count=BOSS_UPKEEP)
    return common.one_or_several(
        say("Everyone has paid"),
        [*map(unpaid, payers)],
        say("Several cannot pay"),
        topic="rent",
        headline=say("Upkeep"),
        icon=icons.RENT,
        lines=[*map(_holiday, rested), Order(pay, "", say("Take back any upkeep paid."))],
        why=_UPKEEP,
    )


def month_end(table: Table, behind: Sequence[Seat]) -> Card:
    state, deal = table.state, deal_of(table)
    goals = with_short(
        say("To win, a boss needs {boss}, a Little Bourgeois {bourgeois}."),
        say("A boss wins at {boss}, a Little Bourgeois at {bourgeois}."),
    )
    red = with_short(
        say("The workers have {red} of the {goal} red robots that they need."),
        say("Red robots: {red} of {goal}."),
    )
    return Card(
        topic="month end",
        headline=say("Month {number} ends", number=state.round),
        icon="flag",
        lines=[
            *common.missed_the_rent(behind),
            Deed(red.fill(red=state.red, goal=state.red_needed), icons.ROBOT),
            Deed(
                goals.fill(boss=coins(deal.boss_target), bourgeois=deal.bourgeois_target), "trophy"
            ),
        ],
        why=[
            say("Whoever has the coins to win may declare it now."),
            *_UPKEEP,
            say("Our ruling: the coins of anyone who is out go to the bank."),
        ],
    )
