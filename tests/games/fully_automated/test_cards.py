"""Each card gives its orders on its face, names what comes next, and says how to take it back."""

import pytest

from games.fully_automated import GAME
from simulator.testing import SetPosition
from tests.games.fully_automated.positions import against_boss, moderated, orders, until


@pytest.mark.parametrize("month", [1, 2])
def test_the_whole_script_comes_back_every_time_but_prints_itself_once(month):
    game = until(moderated().set(round=month), "night")
    assert game.prompt.undo
    for _ in range(2):
        assert game.reply("Whole script").prompt.topic == "script"
        assert not game.prompt.keepsake
        assert game.draw().prompt.topic == "night"


def test_holidays_and_upkeep_are_taken_back_with_the_step_that_ordered_them():
    game = until(moderated(health={"Dot": "stressed"}), "holiday")
    assert "Dot: pay 2 coins and flip your token to its active side" in game.reply(True).text
    assert [line.split("\n")[0] for line in game.prompt.put_back] == [
        "Take back any upkeep paid.",
        "Dot: take back 2\xa0coins",
    ]
    assert game.reply("Gus cannot pay").prompt.put_back == ["Flip Gus's token\nto its active side."]


def test_the_delegate_has_nothing_to_decide_when_nobody_can_strike():
    assert "Cy: decide" in until(moderated(), "assembly").text
    game = until(SetPosition(GAME, ["players=5"]), "hiring").reply("Nobody is hired")
    assert "No strike is possible" in game.text


def test_draw_alone_gets_past_a_month_in_which_nobody_is_hired():
    game = until(SetPosition(GAME, ["players=5"]), "jobs")
    assert until(game, "hiring").draw().prompt.topic == "assembly"


def test_pay_and_rent_says_whose_token_to_flip():
    health = ["stressed", "well", "well", "well"]
    game = against_boss(wages=(2, 2, 2, 0), coins=[1, 1, 1, 0], health=health)
    assert orders(until(game, "holiday").reply(True)) == [
        "Flip Ada's token to its active side.",
        "Flip Dot's token to its inactive side, for missing the rent.",
    ]
    assert not orders(until(against_boss(), "upkeep"))


def test_owners_are_told_when_to_turn_a_contract_card_and_what_a_lockout_takes():
    game = against_boss(options=["cards=own"]).draw()
    assert game.prompt.put_back == ["If you drew an event,\nput it back on top."]
    game.reply("Fewer offers", [2, 2, 0])
    assert "Turn a contract card. Skip its best 2 offers." in game.text
    assert game.prompt.put_back == ["Put the contract card\nback on top."]
    assert "Skip its best 2 offers." in until(game, "event").text
    assert orders(until(game, "event")) == ["Turn a contract card."]
    assert "contract" not in until(game, "own event").reply("Fewer offers", [4, 1, 0]).text


@pytest.mark.parametrize(
    ("topic", "key", "value", "cue"),
    [
        ("event", "coins_1", 5, "Then pick your jobs."),
        ("event", "blue", 4, "Seize a robot now or lose."),
        ("upkeep", "coins_1", 5, "Then the next event."),
        ("upkeep", "blue", 4, "This ends the game."),
        ("upkeep", "robots_1", 4, "This ends the game."),
        ("upkeep", "round", 18, "This ends the game."),
    ],
)
def test_a_correction_says_what_comes_next(topic, key, value, cue):
    game = until(against_boss(), topic)
    assert game.correct(key, value).stand_by().prompt.cue == cue
