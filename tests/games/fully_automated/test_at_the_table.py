"""What the box assumes, warns of and keeps in view."""

import pytest

from games.fully_automated import GAME
from games.fully_automated.components import LONGEST_NAME, EventFace
from simulator.testing import PANEL_SIZES, Screens, SetPosition, assert_readable
from simulator.testing.checks import play_watched
from tests.games.fully_automated.positions import (
    against_boss,
    by_seat,
    moderated,
    numbers,
    strike,
    until,
    vote,
)

ROBOT = EventFace("Fair", robot=True)


def test_a_repossession_says_what_to_flip_and_what_to_add():
    game = against_boss(EventFace("E", "repossess", 2, robot=True), blue=1, robots=[1, 0, 0, 0])
    assert "Ada: give up 1 robot to the boss, flipped from red to blue." in game.draw().text
    assert "Raise the boss's blue robots from 2 to 3" in game.text


@pytest.mark.parametrize(("blue", "round_", "red"), [(3, 0, 0), (0, 17, 3)])
def test_a_last_chance_is_named_until_the_vote_and_a_missed_one_ends_the_game(blue, round_, red):
    game = against_boss(ROBOT, blue=blue, robots=[red, 0, 0, 0]).set(round=round_)
    assert "now or lose" in until(game, "event").text
    assert "now or lose" in until(game, "show of hands").text
    assert game.reply("work", "It is right").prompt.cue == "This ends the game."
    assert game.draw().run.result.outcome == "lost"
    assert "or lose" not in until(against_boss(ROBOT, blue=2), "show of hands").text


@pytest.mark.parametrize(
    ("event", "position"),
    [
        (ROBOT, {"blue": 4}),
        (EventFace("E", "ban", robot=True), {"blue": 3}),
        (EventFace("E", "lockout", 4, robot=True), {"blue": 3}),
        (ROBOT, {"blue": 3, "health": ["stressed"] * 4}),
    ],
)
def test_a_game_that_no_strike_can_save_is_called_at_once(event, position):
    game = against_boss(event, **position).draw()
    assert game.prompt.cue == "This ends the game."
    assert "No strike can stop it now" in game.draw().text
    assert game.run.result.winners == ["boss"]


def test_a_game_that_a_tie_or_a_death_could_still_win_is_played_on():
    game = vote(against_boss(ROBOT, players=2, blue=2, robots=[1, 0]), "fist fist")
    assert until(game, "result").run.result.outcome == "won"
    dying = {"robots": [1, 0], "coins": [1, 0], "health": ["well", "stressed"], "wages": [0] * 4}
    game = against_boss(EventFace("E", "ban"), players=2, blue=2, **dying)
    assert until(game, "result").run.result.outcome == "won"


def test_21_a_stressed_guard_is_active_and_the_delegate_is_warned():
    position = {"blue": (1, 0), "guard": {"Eli": True}, "health": {"Eli": "stressed"}}
    game = until(moderated(**position), "assembly")
    assert "A strike that Eli guards against must fail" in game.text
    assert game.prompt.labels[1:3] == ["Collectivise (must fail)", "Accelerate: make a boss build"]
    assert [bool(choice.detail) for choice in game.reply("accelerate").prompt.choices] == [1, 0]
    assert "It must fail: Eli is a stressed guard" in game.draw().text

    game = moderated("guards=unstressed", **position)
    assert strike(game, "Collectivise").prompt.headline == "Robot seized"


def test_several_open_hands_are_ticked():
    game = until(moderated(blue=(1, 0)), "assembly").reply("collectivise", "Several open hands")
    assert "3 shown, 5 needed" in game.reply(numbers(game, "Dot Gus")).text
    assert by_seat(game, "striking")[2:] == [True, False, True, True, False]
    assert game.draw().record["coins"] == [9, 4]


def test_the_table_view_has_what_the_box_believes():
    game = against_boss(EventFace("Fair", "expansion", 1, 2), players=2, robots=[0, 1])
    game.state.seats[0].health = "stressed"
    assert until(game, "show of hands").table_view == (
        "Round 1/18, Blue 1/2, Red 1/2, Rent 1 Coins: Ada 1, Ben 1 "
        "For Fair, 1 robot next round. Red: Ben 1. Stressed: Ada. Wages: Ada 2, Ben 2."
    )
    assert moderated(blue=(2, 0), health={"Gus": "stressed"}).table_view == (
        "Robots: Ada's blue 2, Ben's blue 0, Red 0/5 Ada employs Cy, Dot, Eli. "
        "Ben employs Fay, Gus. "
        "Stressed: Gus. Delegate Cy Treasurer Dot"
    )


def test_cards_left_are_sorted_and_leave_out_those_drawn():
    games = [SetPosition(GAME, seed=seed) for seed in (1, 2)]
    assert GAME.cards_left(games[0].table) == GAME.cards_left(games[1].table)
    title = games[0].draw().prompt.headline.split("\t")[0]
    assert title not in " ".join(GAME.cards_left(games[0].table))
    assert title in " ".join(GAME.cards_left(games[1].table))


@pytest.mark.parametrize(
    ("key", "value"),
    [("rent", 3), ("wages", -1), ("lockout", 2), ("fine", 2), ("ban", True)],
)
def test_each_of_the_bosses_terms_can_be_set_for_a_round(key, value):
    game = against_boss(coins=[9] * 4).draw()
    usual = game.status[key]
    assert game.correct(key, value).status[key] == value
    assert game.status["pigs"] == [key]
    assert until(game, "upkeep").status[key] == usual


def test_robots_that_are_due_next_round_are_built_then_and_only_then():
    game = against_boss(coins=[9] * 4).draw().correct("expansion", 1)
    blue = until(game, "upkeep").status["blue"]
    assert game.status["expansion"] == 1
    assert (game.draw().status["blue"], game.status["expansion"]) == (blue + 1, 0)


def test_a_wage_corrected_on_payday_is_paid_then_and_does_not_last():
    game = until(against_boss(coins=[9] * 4), "upkeep")
    wage, coins = int(game.status["contract_1"]), game.status["coins_1"]
    assert game.correct("contract_1", str(wage + 1)).status["coins_1"] == coins + 1
    assert game.draw().status["contract_1"] == "none"


@pytest.mark.parametrize(
    "options", [["players=4"], ["players=4", "vote=secret"], ["players=10", "wrecking=on"]], ids=str
)
def test_the_widest_names_fit_every_screen(options, long_run):
    def check(screens):
        assert_readable(screens.navigator.frame, screens.size)

    for seed in range(100 if long_run else 2):
        screens = Screens(GAME, *options, seed=seed, size=PANEL_SIZES[seed % len(PANEL_SIZES)])
        for seat in GAME.seats(screens.play.run.table):
            name = "m" * (LONGEST_NAME - 1) + str(seat.number % 10)
            screens.session.correct(screens.session.view_id, f"name_{seat.number}", name)
        play_watched(screens.do(), seed, check)
