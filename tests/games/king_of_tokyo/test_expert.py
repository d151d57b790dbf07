"""The expert: its search is exact, its table is the solver's, and it wins."""

from itertools import product

import numpy as np
import pytest

from games.king_of_tokyo.dice import hands, points_of
from games.king_of_tokyo.opponents.expert import duel as solved_duel
from games.king_of_tokyo.opponents.expert.appraisal import outlook
from games.king_of_tokyo.opponents.expert.features import Standing
from games.king_of_tokyo.opponents.expert.rerolls import Search
from games.king_of_tokyo.opponents.expert.tuning import match, solve_classic
from games.king_of_tokyo.opponents.expert.tuning.solve import solve
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.rules.context import rehearse
from tests.games.king_of_tokyo.tables import ai, expert, person, position


@pytest.mark.parametrize(
    ("measure", "mean"),
    [(points_of, 155735136791 / 69657034752), (lambda dice: dice.count("A"), 91 / 36)],
)
def test_the_search_reaches_the_known_best_means(measure, mean):
    assert Search(6, list(map(measure, hands(6)))).value("", 3) == pytest.approx(mean, abs=1e-12)


def test_the_shipped_table_is_what_the_solver_makes(long_run):
    table, made = solved_duel.solved(), solve(lowest_total=0 if long_run else 37)
    assert len(table) == solved_duel.POSITIONS
    assert made == {index: table[index] for index in made}


def test_the_table_against_the_classic_ai_is_what_its_solver_makes(long_run):
    lowest = 0 if long_run else 36
    made = solve_classic.solve(lowest)
    table = np.array(solved_duel.solved_against_classic()).reshape(made.shape)
    solved = np.add.outer(range(20), range(20)) >= lowest
    assert np.abs(made[:, solved] - table[:, solved]).max() <= 1  # a sum may round either way


def test_it_expects_less_of_the_classic_ai_than_of_a_person():
    def rating(rival):
        return (
            position(expert(), rival, options=["cards=off"])
            .draw()
            .traced("expert_keep")[0]["rating"]
        )

    assert rating(ai(place="city")) > 0.9 > 0.75 > rating(person(place="city"))


def first_keep(game, dice):
    return game.throws(dice).draw().traced("expert_keep")[0]["kept"]


def test_it_goes_for_the_kill_that_the_classic_ai_is_too_timid_for():
    game = position(expert(health=3), ai(place="city", health=4, points=18))
    assert first_keep(game, "33EHAA") == "AA"
    assert "Re-rolling 1 1 ⚡ rates 42%" in game.why


def test_its_search_knows_its_cards():
    assert (
        first_keep(position(expert("complete-destruction"), ai(place="city")), "123EHA") == "123EHA"
    )
    assert first_keep(position(expert(), ai(place="city")), "123EHA") != "123EHA"


@pytest.mark.parametrize("shrink", range(7))
def test_it_plays_with_any_number_of_dice(shrink):
    game = position(expert(shrink=shrink), ai(place="city")).draw()
    assert len(game.dice) == 6 - shrink


@pytest.mark.parametrize(
    ("attacker", "me", "place"),
    [
        ({}, {"health": 2}, "outside"),
        ({}, {"health": 2, "points": 18}, "city"),
        ({"points": 19}, {"health": 2}, "city"),
        ({}, {"health": 1, "cards": ["jets"]}, "outside"),
    ],
)
def test_it_weighs_yielding(attacker, me, place):
    game = position(ai(**attacker), expert(place="city", **me)).rolls("11223A")
    assert game[1].place == place


def attacked_with_hearts(*options):
    holder = expert(place="city", health=5, points=12)
    return position(expert(health=3, points=13), holder, options=options)


def test_its_yield_counts_the_attackers_hearts():
    game = attacked_with_hearts("cards=off").rolls("3EHHHA")
    assert "rates staying 59% and yielding 30%" in game.why
    assert (game[0].health, game[1].health, game[1].place) == (6, 4, "city")
    assert attacked_with_hearts().rolls("3EHHHA")[1].place == "city"


def test_its_yield_counts_a_persons_hearts_too():
    holder = expert(place="city", health=5, points=12)
    game = position(person(health=3, points=13), holder, options=["cards=off"])
    move = game.context
    rehearse(resolving.resolve(move, game[0], "3EHHHA"))
    assert any("staying 59% and yielding 30%" in line for line in move.story.choices.values())


def test_it_does_not_yield_the_point_that_a_purchase_would_make_twenty():
    attacker, holder = expert(points=16, energy=5), expert(place="city", health=2)
    game = position(attacker, holder, market=["apartment-building"]).rolls("11223A")
    assert "yielding 0%" in game.why


def test_it_stops_on_dice_that_buy_the_win():
    game = position(expert(points=13, energy=3), ai(place="city"), market=["skyscraper"])
    (record,) = game.throws("333EEE").draw().traced("expert_keep")
    assert (record["kept"], record["rating"]) == ("333EEE", 1)


@pytest.mark.parametrize(("energy", "sweeps"), [(4, False), (14, True)])
def test_it_sweeps_when_unseen_cards_promise_more_than_the_energy(energy, sweeps):
    game = position(expert(energy=energy), ai(place="city"), ai(), market=["heal"]).rolls("112233")
    assert ("heal" in game.state.discards) == ("It rates a sweep" in game.why) == sweeps


@pytest.mark.parametrize("rivals", range(1, 6))
@pytest.mark.parametrize("in_tokyo", [False, True])
def test_the_weights_prefer_health_points_and_energy(rivals, in_tokyo):
    others = [Standing(7, 8, not (n or in_tokyo), 2) for n in range(rivals)]
    judge = outlook(others, in_tokyo=in_tokyo, waits_for=rivals, cards=True)
    for health, points in product(range(3, 9), range(0, 17, 2)):
        me = Standing(health, points, in_tokyo, 2)
        better = {"health": health + 2}, {"points": points + 3}, {"energy": 5}
        assert all(judge(me._replace(**more)) > judge(me) for more in better), me


def test_it_weighs_buying_with_no_throw():
    market = ["opportunist", "acid-attack", "metamorph"]
    game = position(expert(energy=6), ai(place="city"), market=market).rolls("112233")
    assert game[0].cards == ["acid-attack"]
    assert "buy" not in game.table.rng.used


@pytest.mark.parametrize(
    ("players", "games", "least"),
    [("expert,classic", 24, 0.8), ("expert,collector,collector,collector", 20, 0.55)],
)
def test_its_strength(players, games, least, long_run):
    """Chance alone would pass either less than once in 200 times."""
    games = 2000 if long_run else games
    wins = match.play(players.split(","), range(1_000_000, 1_000_000 + games)).wins["expert"]
    assert wins / games >= least


def test_the_match_command_reports_and_refuses(capsys):
    match.main(["expert,classic", "--games", "2"])
    assert "of 2 (" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        match.main(["expert,human"])
    assert "2 to 6 of classic, veteran, expert" in capsys.readouterr().err
