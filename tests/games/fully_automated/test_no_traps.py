"""Idle presses never lose, nothing useless is offered, and a corrected card tells the truth."""

import pytest

from games.fully_automated import GAME
from games.fully_automated.components import EventFace
from simulator.testing import SetPosition
from tests.games.fully_automated.positions import (
    against_boss,
    by_seat,
    moderated,
    strike,
    until,
    vote,
)

STRESSED = "stressed"


def warnings(game):
    return [choice.detail for choice in game.prompt.choices]


def test_a_pick_that_puts_a_later_player_out_is_marked_and_must_be_confirmed():
    game = against_boss(players=2, wages=(1, 0, 0, 0), coins=[1, 0], health=["well", STRESSED])
    assert warnings(until(game, "contract")) == ["", "", "", "Ben would be short of rent.", ""]
    assert game.reply("Job 1, wage 1\tmay put Ben out").prompt.topic == "fatal pick"
    assert game.draw().prompt.headline.startswith("Ada: pick a job")
    game.reply("Job 2\twage 0")
    assert warnings(game) == ["", *["Ben would be short of rent."] * 3]
    assert by_seat(until(game, "upkeep"), "health") == ["well", STRESSED]


def test_nobody_is_blamed_for_a_player_whom_no_job_can_save():
    game = against_boss(players=2, wages=[0] * 4, coins=[1, 0], health=["well", STRESSED])
    assert not any(warnings(until(game, "contract")))
    assert all(warnings(game.draw()))
    assert game.draw().prompt.topic == "show of hands"


def test_idle_presses_do_not_lose_the_last_chance():
    game = until(against_boss(EventFace("E", robot=True), blue=3), "show of hands")
    topics = [game.draw().prompt.topic for _ in range(4)]
    assert topics == ["losing vote", "show of hands"] * 2
    assert game.reply("fist").state.red == 1


def test_no_holiday_is_offered_after_the_win():
    tired = {"players": 2, "coins": [5, 5], "health": [STRESSED] * 2}
    assert until(against_boss(**tired), "holiday", "upkeep").prompt.topic == "holiday"
    assert until(against_boss(robots=[1, 1], **tired), "holiday", "upkeep").prompt.topic == "upkeep"
    game = moderated(robots={"Cy": 5}, health={"Dot": STRESSED})
    assert until(game, "holiday", "rent").prompt.topic == "rent"


def test_a_holiday_that_saves_a_life_is_the_usual_reply():
    game = against_boss(
        EventFace("E", "rent", 2), players=2, coins=[0, 5], health=[STRESSED, "well"]
    )
    assert "Without one, Ada is out" in until(game, "saving holiday").text
    assert by_seat(game.draw(), "health") == [STRESSED, "well"]


def test_the_holder_of_a_seized_robot_is_a_condition_until_the_players_choose():
    game = vote(against_boss(blue=1), "fist fist fist work")
    assert [each.condition for each in game.prompt.assumes] == [
        "if the workers agree to give it to Ada"
    ]
    assert not game.reply("Pick someone else", 3).prompt.assumes
    assert by_seat(game, "robots") == [0, 0, 1, 0]


@pytest.mark.parametrize("delegate", ["Cy", "Dot", "Gus"])
def test_the_treasurers_list_never_opens_on_the_delegate(delegate):
    game = until(SetPosition(GAME, ["players=7"]).stack("roles", *[0] * 7), "delegate")
    assert game.reply(delegate).prompt.labels[-1] == f"{delegate}\tis Delegate"
    assert game.draw().state.treasurer != game.state.delegate


def test_a_recurring_robot_names_its_event():
    game = against_boss(EventFace("Trade fair", "expansion", 1, rounds=2)).draw()
    assert "from 1 to 2. +1 for Trade fair" in until(game, "event").text


def test_a_pig_from_an_older_save_still_builds():
    game = against_boss(EventFace("Trade fair", "expansion", 1, rounds=2)).draw()
    saved = game.setup.snapshot(game.table)
    older = "[2" + saved[2:].replace(',"title":"Trade fair"', "").replace(',"drawn_in":1', "")
    assert "Trade fair" not in older
    game.state.automa.pigs = game.setup.restore(older).state.automa.pigs
    assert "+1 for an earlier event" in until(game, "event").text


@pytest.mark.parametrize("after_a_strike", [False, True])
def test_production_follows_a_robot_that_is_corrected_away(after_a_strike):
    game = moderated(blue=(0, 1))
    if after_a_strike:
        strike(game, "Accelerate", "Ada")
    assert "Ben: take 13 coins" in until(game, "production").text
    assert "Ben: take 8 coins" in game.correct("robots_2", 0).text
    assert "Ben: take 13" in game.run.replaced.text[-1]


def test_a_robot_that_is_corrected_away_during_the_vote_is_not_seized():
    game = until(moderated(blue=(1, 0)), "assembly").reply("collectivise").correct("robots_1", 0)
    assert (game.draw().state.blue, game.state.red) == (0, 0)


@pytest.mark.parametrize("players", [3, 6])
def test_the_set_up_card_has_a_seats_new_name(players):
    game = SetPosition(GAME, [f"players={players}"])
    assert "clockwise: Zoe, Ben" in game.correct("name_1", "Zoe").text
    assert "clockwise: Zoe, Max" in game.reply("Change a name", 2, "Max").text
    assert game.prompt.topic == "setup"


def test_building_before_anybody_is_hired_still_leads_to_the_jobs():
    game = moderated()
    assert game.reply("Ada builds a robot").prompt.labels[0] == "Hiring is over"
    for worker in game.state.workers:
        worker.employer = 0
    assert game.reply("Ada builds a robot").prompt.labels[:2] == ["Enter jobs", "Nobody is hired"]


def test_the_moderated_workers_win_counts_the_dead_too():
    game = moderated(robots={"Cy": 5}, health={"Gus": "out"}).set(phase="upkeep").stand_by().draw()
    assert "a red robot for every worker, living or dead" in game.text
