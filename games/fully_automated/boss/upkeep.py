"""The end of a round: pay, holidays and rent."""

from games.fully_automated import outlook
from games.fully_automated.components import HOLIDAY, RED_OUTPUT
from games.fully_automated.state import Seat, State, Table
from games.fully_automated.wording import upkeep as wording
from games.kit import Flow, Move


def settle_round(table: Table) -> Move:
    state, rent = table.state, table.state.automa.rent
    payslips = [_pay(state, seat) for seat in state.living]

    rested: list[Seat] = []
    for seat in state.living:
        if (yield from _takes_a_holiday(table, seat, rent)):
            seat.coins -= HOLIDAY
            seat.health = "well"
            rested.append(seat)

    behind = [seat for seat in state.living if seat.coins < rent]
    for seat in state.living:
        if seat in behind:
            seat.miss_rent()
        else:
            seat.coins -= rent

    _clear_round(state)
    state.phase = "upkeep"
    return wording.settled(state, payslips, rested, behind, rent)


def _takes_a_holiday(table: Table, seat: Seat, rent: int) -> Flow[bool]:
    """It is offered only where it helps: never if it would cost the rent, or as the game ends."""
    if seat.health != "stressed" or seat.coins < HOLIDAY:
        return False
    saves_a_life = seat.coins < rent
    lasts = seat.coins - HOLIDAY >= rent and not outlook.is_the_last_round(table)
    if not (saves_a_life or lasts):
        return False
    return (yield from wording.offer_a_holiday(seat, rent, saves_a_life=saves_a_life))


def _pay(state: State, seat: Seat) -> wording.Payslip:
    wage = 0 if seat.striking else state.automa.pay_for(seat.contract)
    income = seat.robots * RED_OUTPUT
    fine = min(state.automa.total("fine"), seat.coins + income) if seat.striking else 0
    payslip = wording.Payslip(seat, seat.coins, seat.striking, wage, income, fine)
    seat.coins += wage + income - fine
    return payslip


def _clear_round(state: State) -> None:
    for seat in state.seats:
        seat.striking = False
        if not seat.alive:
            seat.coins, seat.contract = 0, None
    for pig in state.automa.pigs:
        pig.rounds_left -= 1
    state.automa.pigs = [pig for pig in state.automa.pigs if pig.rounds_left]


def give_coins(table: Table) -> Move:
    state, living = table.state, table.state.living
    givers = [seat for seat in living if seat.coins]
    if len(living) < 2 or not givers:
        return wording.nothing_to_give()
    giver = state.seat((yield from wording.who_gives(givers)))
    others = [seat for seat in living if seat is not giver]
    taker = state.seat((yield from wording.who_receives(others)))
    (coins,) = yield from wording.how_many_coins(giver, taker)
    giver.coins -= coins
    taker.coins += coins
    return wording.given(giver, taker, coins)
