"""What a newcomer needs in order to act is on the card, even on the smallest panel."""

import pytest

from games.fully_automated import GAME
from games.fully_automated.components import EventFace
from games.kit import Order, Pick
from simulator.testing import Screens
from simulator.testing.checks import scripted_runs
from tests.games.fully_automated.positions import against_boss, moderated, strike, until, vote


def test_a_silent_night_names_no_sound_and_gives_every_step_each_month():
    screens = Screens("fully-automated", "players=5")
    while screens.play.run.prompt.topic != "script":
        screens.advance()
    assert "sound" not in screens.read()
    text = until(moderated().set(round=2), "night").text
    for words in "write notes", "Ben: learn these steps", "35, all eyes shut", "55, all eyes shut":
        assert words in text


def test_a_vote_says_who_is_left_out_and_what_it_takes():
    game = until(against_boss(blue=1, health=["well"] * 3 + ["stressed"]), "show of hands")
    assert "Dot is stressed, and cannot vote. Seizing takes 2 fists." in game.text
    assert game.prompt.labels[-1] == "All 3 fists: seize a robot"
    assert "fists" not in str(until(against_boss(), "show of hands").prompt.labels)
    game = until(moderated(blue=(1, 0), employer={"Gus": 0}), "assembly").reply("collectivise")
    assert "Cy, Dot, Eli, Fay vote at once. It takes 4 fists. Gus has no job" in game.text


@pytest.mark.parametrize(("working", "words"), [("", "cancels no fist"), ("Eli", "cancels 1 of")])
def test_a_strike_says_what_a_guard_did(working, words):
    assert words in strike(moderated(guard={"Eli": True}), "Accelerate", working=working).text


@pytest.mark.parametrize("topic", ["morning", "rent"])
def test_several_stands_next_to_the_usual_answer(topic):
    prompt = until(moderated(), topic).prompt
    assert [choice.value for choice in prompt.choices[: prompt.selected + 1]] == ["several", None]


def test_the_strikes_are_listed_at_once():
    assert isinstance(until(moderated(), "assembly").prompt, Pick)


def test_a_boss_with_enough_robots_is_said_to_win_at_the_end_of_the_round():
    game = against_boss(EventFace("E", robot=True), blue=3).draw()
    assert "if this round ends with 4 or more blue" in game.text
    assert "if this round ends with 4 or more blue" in game.table_view


def test_an_expansion_says_what_is_built_now_and_what_is_to_come():
    game = against_boss(EventFace("Fair", "expansion", 1, 4, robot=True)).draw()
    assert "builds 2 robots now, and 1 in each of the next 3 rounds" in game.text
    assert "For Fair, 1 robot in each of the next 3 rounds" in game.table_view
    assert "Fair" not in until(game, "result").table_view


def test_a_seizure_gives_the_position_reached_and_how_to_take_it_back():
    game = vote(against_boss(blue=1), "fist fist fist work")
    assert "That makes 0 blue, 1 red" in game.text
    assert "to blue" in game.prompt.put_back[0]


@pytest.mark.parametrize("options", [["players=3", "cards=own"], ["players=4"], ["players=6"]])
def test_every_order_that_moves_a_piece_can_be_taken_back(options):
    moves_nothing = {"setup", "role", "show role", "hiring", "assembly", "script"}
    moves_nothing |= {"open hand", "show of hands"}
    for run in scripted_runs(GAME, options, 1):
        prompt = run.prompt
        if prompt.topic not in moves_nothing and not prompt.undo:
            assert all(line.undo for line in prompt.lines if isinstance(line, Order)), prompt


def test_a_job_that_puts_a_player_out_says_so():
    game = against_boss(players=2, wages=(1, 0, 0, 0), coins=[1, 0], health=["well", "stressed"])
    assert until(game, "contract").prompt.labels[-2:] == [
        "Job 1, wage 1\tmay put Ben out",
        "No job",
    ]


def test_status_starts_with_the_workers():
    assert GAME.status(against_boss().table)[0].key == "coins_1"
    assert GAME.status(moderated().table)[0].key == "job_3"


def test_a_job_corrected_at_the_vote_gives_its_holder_a_vote():
    game = until(against_boss(blue=1, players=2), "contract").draw().reply(None)
    jobless = next(seat for seat in game.state.seats if not seat.contract)
    assert "vote alone" in game.text
    assert "Seizing takes 2 fists" in game.correct(f"contract_{jobless.number}", "1").text
    assert game.reply("fist").state.red == 1
