"""Counts that jump past a target, targets that shrink, and purses that fall just short."""

import pytest

from games.fully_automated.components import EventFace
from tests.games.fully_automated.positions import (
    against_boss,
    by_seat,
    declare,
    miss_rent,
    moderated,
    named,
    strike,
    until,
)

ONE_OUT = ["well", "well", "well", "out"]


@pytest.mark.parametrize(
    ("position", "winner"),
    [
        ({"robots": [2, 1, 1, 1]}, "workers"),
        ({"blue": 5}, "boss"),
        ({"blue": 3, "health": ONE_OUT}, "boss"),
    ],
)
def test_59_61_a_target_is_the_living_and_may_be_overshot(position, winner):
    game = until(against_boss(**position), "result")
    assert (game.state.round, game.run.result.winners) == (1, [winner])


def test_61_an_overshot_target_also_wins_at_once():
    assert against_boss(blue=5, options=["boss-wins=at-once"]).draw().run.result


def test_48_one_coin_buys_no_holiday():
    game = against_boss(players=2, wages=[0] * 4, health=["stressed"] * 2)
    assert until(game, "holiday", "upkeep").prompt.topic == "upkeep"


def test_77_part_of_a_raised_rent_will_not_do_and_makes_no_debt():
    game = against_boss(EventFace("E", "rent", 1), players=2, wages=[0] * 4, coins=[2, 1])
    until(game, "upkeep")
    assert (by_seat(game, "coins"), by_seat(game, "health")) == ([0, 1], ["well", "stressed"])


def test_every_robot_of_a_dead_holder_passes_on():
    game = until(against_boss(robots=[0, 0, 0, 2], health=ONE_OUT), "event")
    assert by_seat(game, "robots") == [1, 1, 0, 0]


def test_16_a_little_bourgeois_may_claim_ahead_of_a_monopoly():
    game = declare(miss_rent(moderated(), "Ada"), Gus=14).reply("Show it")
    assert game.prompt.headline == "Gus wins"


@pytest.mark.parametrize(("votes", "won"), [("fist fist", True), ("fist work", False)])
def test_25_29_a_secret_ballot_counts_as_hands_do(votes, won):
    game = until(moderated("vote=secret"), "assembly").reply("accelerate")
    game.reply(named(game, "Ben").number, *votes.split())
    assert game.table.records[0]["won"] == won
    assert by_seat(game, "striking")[-2:] == [True, won]


def test_2_30_a_forced_build_lapses_if_the_cards_have_run_out():
    game = until(strike(moderated(), "Accelerate", "Ben"), "month end").correct("robots_1", 12)
    assert game.draw().prompt.topic == "hiring"
    assert not game.state.must_build


def test_21_a_printed_contract_can_hire_a_guard():
    game = moderated().reply("Print a contract", "Ben", "Cy", [2, 0, 0, 1])
    assert game.status["job_3"] == [2, True]
