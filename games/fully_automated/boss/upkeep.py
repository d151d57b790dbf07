"""The end of a round: pay, holidays and rent."""

from games.fully_automated.components import HOLIDAY, RED_OUTPUT
from games.fully_automated.state import Seat, State, Table
from games.fully_automated.wording import upkeep as wording
from games.kit import Move


def settle_round(table: Table) -> Move:
    state, rent = table.state, table.state.automa.rent
    accounts = [_pay(state, seat) for seat in state.living]

    tired = [seat for seat in state.living if seat.health == "stressed" and seat.coins >= HOLIDAY]
    rested = (yield from wording.who_takes_a_holiday(tired, rent)) if tired else []
    for seat in rested:
        seat.coins -= HOLIDAY
        seat.health = "well"

    behind = [seat for seat in state.living if seat.coins < rent]
    for seat in state.living:
        if seat in behind:
            seat.miss_rent()
        else:
            seat.coins -= rent

    _clear_round(state)
    state.phase = "upkeep"
    return wording.settled(table, accounts, rested, behind, rent)


def _pay(state: State, seat: Seat) -> wording.Account:
    wage = 0 if seat.striking else state.automa.pay_for(seat.contract)
    account = wording.Account(seat, seat.coins, seat.health, wage, seat.robots * RED_OUTPUT)
    seat.coins += account.wage + account.robots
    return account


def _clear_round(state: State) -> None:
    for seat in state.seats:
        seat.striking = False
        if not seat.alive:
            seat.coins = 0
        if not (seat.alive and seat.contract and seat.contract.permanent):
            seat.contract = None
    for pig in state.automa.pigs:
        pig.rounds_left -= 1
    state.automa.pigs = [pig for pig in state.automa.pigs if pig.rounds_left]


def give_coins(table: Table) -> Move:
    living = table.state.living
    givers = [seat for seat in living if seat.coins]
    if len(living) < 2 or not givers:
        return wording.nothing_to_give(table)
    giver = yield from wording.who_gives(givers)
    taker = yield from wording.who_receives([seat for seat in living if seat is not giver])
    (coins,) = yield from wording.how_many_coins(giver, taker)
    giver.coins -= coins
    taker.coins += coins
    return wording.given(table, giver, taker, coins)
