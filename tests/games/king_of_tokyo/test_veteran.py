"""The veteran: each rule of thumb, and its place between the other two."""

import pytest

from games.king_of_tokyo.opponents.expert.tuning import match
from tests.games.king_of_tokyo.tables import ai, monster, position


def veteran(*cards, **values):
    return monster("veteran", *cards, **values)


@pytest.mark.parametrize(
    ("me", "rival", "market", "dice", "kept", "why"),
    [
        ({}, {}, [], "12EHAA", "AA", "It kept claws"),
        ({"health": 9}, {}, [], "123HHA", "A", "hearts it does not need"),
        ({"health": 6}, {}, [], "123HHA", "HHA", "hearts that heal"),
        ({"health": 3}, {}, [], "123HAA", "HAA", "It kept claws"),
        ({"energy": 3}, {}, ["spiked-tail"], "123EEA", "EEA", "energy for a card"),
        ({"energy": 3}, {}, ["opportunist"], "123EEA", "A", "energy it does not need"),
        ({}, {}, [], "22213A", "222A", "a set"),
        ({}, {}, [], "2213EA", "A", "too few"),
        ({"points": 15}, {}, [], "2213EA", "22A", "and numbers to build on"),
        ({"points": 19}, {}, [], "11123H", "11123H", "winning dice"),
    ],
)
def test_its_dice_in_a_duel(me, rival, market, dice, kept, why):
    game = position(veteran(**me), ai(place="city", **rival), market=market).throws(dice).draw()
    assert sorted(game.traced("veteran_keep")[0]["kept"]) == sorted(kept)
    assert why in game.why


@pytest.mark.parametrize(("holder_health", "kept"), [(9, "H"), (3, "HAA")])
def test_hurt_in_a_crowd_it_keeps_claws_only_for_a_knock_out(holder_health, kept):
    game = position(veteran(health=4), ai(place="city", health=holder_health), ai())
    assert game.throws("123HAA").draw().traced("veteran_keep")[0]["kept"] == kept


@pytest.mark.parametrize(
    ("between", "health", "yields"), [(0, 4, True), (0, 5, False), (2, 6, True), (2, 7, False)]
)
def test_it_yields_sooner_with_more_rivals_to_wait_for(between, health, yields):
    holder = veteran(place="city", health=health + 1)
    game = position(ai(), *[ai()] * between, holder).rolls("11223A")
    assert game[-1].in_tokyo != yields
    assert f"it yields at {4 + between}♥ or less" in game.why


@pytest.mark.parametrize(
    ("attacker", "holder", "rule"), [({"points": 19}, {}, "G5"), ({}, {"points": 18}, "G6")]
)
def test_the_golden_rule_keeps_it_in_tokyo(attacker, holder, rule):
    game = position(ai(**attacker), veteran(place="city", health=3, **holder)).rolls("11223A")
    assert (game[1].place, game.golden) == ("city", [rule])


def test_it_buys_the_best_bargain_with_no_throw():
    market = ["opportunist", "spiked-tail", "giant-brain"]
    game = position(veteran(energy=5), ai(place="city"), market=market).rolls("112233")
    assert game[0].cards == ["spiked-tail"]
    assert "Spiked Tail: it would pay 7⚡, and the price is 5⚡." in game.why
    assert "buy" not in game.table.rng.used


@pytest.mark.parametrize(("health", "points"), [(10, 4), (6, 0)])
def test_it_trades_health_for_points_only_while_it_is_safe(health, points):
    game = position(veteran(energy=4, health=health), ai(place="city"), market=["tank"])
    assert game.rolls("112233")[0].points == points


def test_it_sweeps_with_energy_to_spare():
    game = position(veteran(energy=8), ai(place="city"), market=["opportunist"]).rolls("112233")
    assert "opportunist" in game.state.discards


@pytest.mark.parametrize(
    ("players", "games", "least"),
    [("veteran,classic", 80, 0.65), ("expert,veteran", 32, 0.75)],
)
def test_it_stands_between_the_classic_ai_and_the_expert(players, games, least, long_run):
    """Chance alone would pass either less than once in 200 times."""
    games = 2000 if long_run else games
    first, _ = seats = players.split(",")
    assert match.play(seats, range(1_000_000, 1_000_000 + games)).wins[first] / games >= least
