from dataclasses import replace

from games.engine.position import Setup
from games.engine.runner import Run
from games.engine.steps import Step
from games.kit import AtOnce, Ballot, Card, Secret
from tests.support import toy


def ballot(seat):
    return Secret(headline=f"Seat {seat}", seat=seat, hidden=Ballot(headline="", replies=toy.VOTES))


def at_once(seats):
    return toy.hearing(AtOnce(seats=seats, ask=ballot))


def one_by_one(table):
    for seat in 3, 1, 2:
        yield from ballot(seat)
    return Card(headline="Heard")


def run_of(move):
    setup = Setup(replace(toy.GAME, next_move=move), toy.NoData(), {}, 1)
    return Run(setup, setup.opening())


def test_the_move_gets_each_seat_s_last_answer_in_the_order_of_its_seats():
    run = run_of(at_once([3, 1, 2])).give(0, seat=2).give(0, seat=3).give(1, seat=2)
    assert (run.prompt.seat, run.table.state.heard) == (1, [])
    assert run.give(2).table.state.heard == ["['aye', 'pass', 'nay']"]


def test_with_no_seats_it_asks_nothing():
    assert run_of(at_once([])).table.state.heard == ["[]"]


def test_a_save_from_when_the_seats_were_asked_in_turn_goes_on():
    saved = Step.of(run_of(one_by_one).give(1).give(2))
    run = saved.reopened(run_of(at_once([3, 1, 2])).setup)
    assert run.give(0).table.state.heard == ["['nay', 'pass', 'aye']"]
