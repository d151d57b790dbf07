"""What the box assumes, warns of and keeps in view."""

import pytest

from games.fully_automated import GAME
from games.fully_automated.components import LONGEST_NAME, EventFace
from games.fully_automated.player.workers import Workers
from games.kit import Rng
from simulator.testing import PANEL_SIZES, Screens, SetPosition, assert_readable
from simulator.testing.checks import play_watched, scripted_runs
from tests.games.fully_automated.positions import (
    against_boss,
    by_seat,
    moderated,
    named,
    strike,
    until,
    vote,
)

ROBOT = EventFace("Fair", robot=True)


def wages(game):
    return [offer and offer.wage for offer in by_seat(game, "contract")]


def test_the_usual_picks_leave_the_best_job_to_the_needy_unless_told():
    game = until(against_boss(wages=(3, 2, 1, 0), coins=[1, 1, 0, 1]), "contracts")
    assert "Who can pay rent picks last" in game.text
    assert wages(game) == [2, 1, 3, 0]
    assert wages(game.reply("Each takes the best")) == [3, 2, 1, 0]
    assert game.prompt.labels == ["Next", "We pick in turn"]


@pytest.mark.parametrize("players", [2, 4])
def test_the_usual_picks_are_those_that_the_scripted_workers_make_when_asked(players):
    for seed in range(10):
        for run in scripted_runs(GAME, [f"players={players}"], seed):
            if run.prompt.topic == "contracts":
                asked = type(run)(run.setup, run.position._replace(objections=("other picks",)))
                while asked.prompt.topic == "contract":
                    wanted = Workers(Rng(0)).answer(asked.prompt, asked.table)
                    asked = asked.give(asked.prompt.answer_for(wanted))
                if asked.prompt.topic == "hands":
                    assert asked.table.state == run.table.state


def test_jobs_hands_and_pay_keep_one_order_of_names():
    game = until(until(against_boss(), "upkeep"), "contracts")
    assert game.state.automa.active == 4
    lists = game.prompt.notes, game.draw().prompt.labels, until(game, "upkeep").prompt.lines
    assert {tuple(line[0] for line in lines) for lines in lists} == {tuple("ABCD")}


def test_a_repossession_says_what_to_flip_and_what_to_add():
    game = against_boss(EventFace("E", "repossess", 2, robot=True), blue=1, robots=[1, 0, 0, 0])
    assert game.draw().prompt.lines == [
        "Ada: flip 1 red robot to blue, for the boss.",
        "Add 1 new blue robot.",
    ]
    assert "Boss: blue robots +2 → 3" in game.text


@pytest.mark.parametrize(("blue", "round_", "red"), [(3, 0, 0), (0, 17, 3)])
def test_a_last_chance_is_named_until_the_vote_and_a_missed_one_ends_the_game(blue, round_, red):
    game = against_boss(ROBOT, blue=blue, robots=[red, 0, 0, 0]).set(round=round_)
    for topic in "event", "contracts", "hands":
        assert "Seize one now or lose" in until(game, topic).text
    assert game.reply([0, 0, 0, 0]).prompt.cue == "Then the result"
    assert game.draw().run.result.outcome == "lost"
    assert "or lose" not in until(against_boss(ROBOT, blue=2), "hands").text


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
    assert game.prompt.cue == "Then the result"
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
    assert game.prompt.labels[1:3] == ["Collectivise: fails", "Accelerate"]
    assert [bool(choice.detail) for choice in game.reply("Accelerate").prompt.choices] == [1, 0]
    assert "It cannot succeed: Eli is a stressed guard" in game.draw().text

    game = moderated("guards=unstressed", **position)
    assert strike(game, "Collectivise").prompt.headline == "Robot seized"


def test_more_open_hands_can_follow_the_first():
    game = strike(moderated(blue=(1, 0)), "Collectivise", working="Dot")
    assert "Only Dot worked" in game.text
    game.reply("More open hands", named(game, "Gus").number, "Nobody else")
    assert by_seat(game, "striking")[2:] == [True, False, True, True, False]
    assert game.record["coins"] == [9, 4]


@pytest.mark.parametrize("topic", ["open hand", "morning", "rent", "one of signers"])
@pytest.mark.parametrize("place", range(4))
def test_naming_one_of_four_workers_takes_three_presses_at_most(topic, place):
    screens = Screens("fully-automated", "players=6")
    while (prompt := screens.play.run.prompt).topic != topic:
        assert screens.play.step < 50, prompt
        if prompt.topic == "jobs":
            screens.presser.give([1] * 4)
        elif prompt.topic == "assembly":
            screens.choose("Accelerate")
        elif topic == "one of signers" and prompt.topic == "hiring":
            screens.choose("Print a contract")
        else:
            screens.advance()
    presses = []
    screens.presser._press = lambda key: (presses.append(key), screens.navigator.press(key))
    screens.presser.give([choice for choice in prompt.choices if choice.value][place])
    assert len(presses) <= 3
    assert screens.play.run.prompt.topic != topic


def test_the_table_view_has_what_the_box_believes():
    game = against_boss(EventFace("E", "expansion", 1, 2), players=2, robots=[0, 1])
    game.state.seats[0].health = "stressed"
    assert until(game, "contracts").table_view == (
        "Round 1/18 rent 1 Blue 1/2, +1 next Red 1/2 Ada stress, 1¢ Ben wage 2, 1 red, 1¢"
    )
    assert moderated(blue=(2, 0), health={"Gus": "stressed"}).table_view == (
        "Month 1 Workers: 0/5 red Ada 2 blue Cy, Dot, Eli Ben 0 blue Fay, Gus "
        "Delegate Cy Fund Dot Stressed Gus"
    )


def test_cards_left_are_sorted_and_leave_out_those_drawn():
    games = [SetPosition(GAME, seed=seed) for seed in (1, 2)]
    assert GAME.cards_left(games[0].table) == GAME.cards_left(games[1].table)
    title = games[0].draw().prompt.headline
    assert title not in " ".join(GAME.cards_left(games[0].table))
    assert title in " ".join(GAME.cards_left(games[1].table))


@pytest.mark.parametrize(
    ("key", "value"),
    [("rent", 3), ("wages", -1), ("lockout", 2), ("expansion", 1), ("fine", 2), ("ban", True)],
)
def test_each_of_the_bosses_terms_can_be_set_for_a_round(key, value):
    game = against_boss(coins=[9] * 4).draw()
    usual = game.status[key]
    assert game.correct(key, value).status[key] == value
    assert game.status["pigs"] == [key]
    assert until(game, "upkeep").status[key] == usual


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
