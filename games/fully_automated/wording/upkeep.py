"""Against the automated boss: pay, holidays, rent and gifts."""

from collections.abc import Sequence
from typing import NamedTuple

from games.fully_automated.components import HOLIDAY
from games.fully_automated.state import Seat, State
from games.fully_automated.wording import common, icons
from games.fully_automated.wording.common import coins, people, row
from games.kit import (
    Ask,
    Card,
    Cause,
    Change,
    Choice,
    Deed,
    Field,
    Line,
    Numbers,
    Pick,
    Reply,
    say,
    say_n,
    with_short,
)

NO_HOLIDAY = Reply(say("No holiday"), False)
TAKE_A_HOLIDAY = Reply(with_short(say("Take a holiday"), say("Take one")), True, icons.HOLIDAY)
_HOLIDAYS = [
    say("A holiday ends stress. It comes after pay and before rent, and the next card counts it."),
    say("The stressed cannot strike, and are out if they miss the rent."),
]
_GIFTS = [say("The Gifts option lets workers help each other, as the fund does in a larger game.")]


class Payslip(NamedTuple):
    seat: Seat
    coins_before: int
    struck: bool
    wage: int
    robots: int
    fine: int


def purse(seat: Seat, before: int, causes: Sequence[Cause] = ()) -> Change:
    order = say("Change {name}'s coins from {before} to {after}.")
    if before == seat.coins:
        order = say("Leave {name}'s coins at {after}.")
    words = order.fill(name=seat.name, before=before, after=seat.coins)
    label = say("{name}'s coins", name=seat.name)
    return Change(label, before, seat.coins, icons.COINS, causes, words)


def offer_a_holiday(seat: Seat, rent: int, *, saves_a_life: bool) -> Ask[bool]:
    """One that saves a life is a question of its own, where declining is not the safe reply."""
    means = say("Move no coins yet. With pay, {name} will have {coins}.")
    price = with_short(
        say("A holiday ends stress, and costs {price}."), say("It ends stress, for {price}.")
    )
    lines = [
        Deed(means.fill(name=seat.name, coins=coins(seat.coins)), icons.COINS),
        Deed(price.fill(price=coins(HOLIDAY)), icons.HOLIDAY),
        Deed(say("Then the rent is {coins}.", coins=coins(rent)), icons.RENT),
    ]
    if saves_a_life:
        lines.append(Deed(say("Without one, {name} is out.", name=seat.name), icons.WARNING))
    return Ask(
        topic="saving holiday" if saves_a_life else "holiday",
        facts={"seat": seat.number},
        headline=say("{name}: a holiday?", name=seat.name),
        icon=icons.HOLIDAY,
        lines=lines,
        replies=[TAKE_A_HOLIDAY, NO_HOLIDAY] if saves_a_life else [NO_HOLIDAY, TAKE_A_HOLIDAY],
        why=_HOLIDAYS,
    )


def settled(
    state: State,
    payslips: Sequence[Payslip],
    rested: Sequence[Seat],
    behind: Sequence[Seat],
    rent: int,
) -> Card:
    lines: list[Line] = []
    for payslip in payslips:
        seat = payslip.seat
        causes = _pay(payslip)
        if seat in rested:
            causes.append(Cause(-HOLIDAY, say("holiday")))
        if seat in behind:
            causes.append(Cause(0, say("cannot pay rent")))
        elif rent:
            causes.append(Cause(-rent, say("rent")))
        if left := payslip.coins_before + sum(cause.amount for cause in causes) - seat.coins:
            causes.append(Cause(-left, say("to the bank")))
        lines.append(purse(seat, payslip.coins_before, causes))
    for seat in rested:
        again = say("{name} misses the rent, and so stays stressed.", name=seat.name)
        lines.append(Deed(again, icons.STRESSED) if seat in behind else common.recovers(seat))
    lines += common.missed_the_rent([seat for seat in behind if seat not in rested])
    return Card(
        topic="upkeep",
        headline=row(say("Pay and rent"), say("Round {number}", number=state.round)),
        icon=icons.COINS,
        lines=lines,
        why=[
            say("Each takes a wage and pays rent of {coins}.", coins=coins(rent)),
            say("Strikers get no wage, but each red robot still pays its holder 1 coin."),
            say("Whoever cannot pay all the rent pays none, and gets stressed."),
            say("A player who was stressed already is out."),
        ],
    )


def _pay(payslip: Payslip) -> list[Cause]:
    unpaid = with_short(say("on strike"), say("no wage")) if payslip.struck else say("no wage")
    wage = Cause(payslip.wage, say("wage") if payslip.wage else unpaid)
    causes = [] if payslip.fine else [wage]  # only a striker is fined
    if payslip.robots:
        causes.append(Cause(payslip.robots, say_n("robot", "robots", count=payslip.robots)))
    return [*causes, Cause(-payslip.fine, say("fine"))] if payslip.fine else causes


def nothing_to_give() -> Card:
    lines = [Deed(say("A gift takes a coin and two living workers."), "cancel")]
    return Card(topic="gift", headline=say("No gift"), lines=lines, why=_GIFTS)


def who_gives(givers: Sequence[Seat]) -> Pick[int]:
    choices = [Choice(row(seat.name, coins(seat.coins)), seat.number) for seat in givers]
    return Pick(topic="giver", headline=say("Who gives coins?"), choices=choices, why=_GIFTS)


def who_receives(others: Sequence[Seat]) -> Pick[int]:
    return Pick(topic="receiver", headline=say("To whom?"), choices=people(others), why=_GIFTS)


def how_many_coins(giver: Seat, taker: Seat) -> Numbers:
    return Numbers(
        topic="gift size",
        headline=say("{giver} gives {taker}", giver=giver.name, taker=taker.name),
        fields=[Field(say("Coins"), 1, range(1, giver.coins + 1), key="coins", icon=icons.COINS)],
        why=_GIFTS,
    )


def given(giver: Seat, taker: Seat, count: int) -> Card:
    return Card(
        topic="gift",
        headline=say("A gift"),
        icon=icons.COINS,
        lines=[purse(giver, giver.coins + count), purse(taker, taker.coins - count)],
        why=_GIFTS,
    )
