"""The classic AI's buying and yielding (solo rules 9 to 20) and the Golden Rule (22 to 24)."""

from collections import Counter
from itertools import product

import pytest

from tests.games.king_of_tokyo.tables import ai, duel, person, position

CHEAP = ["herd-culler", "opportunist", "freeze-time"]


def shopping(energy, market, throws, top="nova-breath", rival=None, **me):
    game = position(ai(energy=energy, **me), rival or ai(place="city"), market=market)
    return game.set(top=top).throws(throws, "buy").rolls("112233")


def offered(game):
    return [record["card"] for record in game.traced("buy")]


def test_rule_9_no_throw_without_the_energy():
    assert "buy" not in shopping(2, CHEAP, "").table.rng.used


@pytest.mark.parametrize("face", "123EHA")
def test_rule_10_one_affordable_card_is_bought_on_energy_or_a_claw(face):
    game = shopping(3, ["wings", "herd-culler", "jets"], face)
    assert game[0].cards == ["herd-culler"] * (face in "EA")
    assert game.table.rng.used["buy"] == 1


def test_rules_11_to_13_a_number_names_the_start_and_the_dear_are_skipped():
    game = shopping(4, CHEAP, "HEA2 11")
    assert offered(game) == ["opportunist", "herd-culler"]
    assert "starts it at card 2" in game.why


def test_rules_11_to_13_the_chance_of_each_first_purchase():
    bought = Counter(
        "".join(shopping(4, CHEAP, "".join(throws))[0].cards)
        for throws in product("123", "1HE", "1HE")
    )
    assert bought == {"herd-culler": 8, "opportunist": 7, "": 12}


def test_rule_14_a_replacement_gets_its_throw_at_the_end():
    game = shopping(9, CHEAP, "1 E111", top="gourmet")
    assert offered(game) == [*CHEAP, "gourmet"]
    assert not game.traced("sweep")


def test_rules_15_and_16_wanting_none_it_sweeps_and_starts_again():
    game = shopping(5, CHEAP, "1 111 111111", top="plot-twist")
    assert (game[0].energy, game.state.discards) == (3, CHEAP)
    assert "plot-twist" in offered(game)[3:]


@pytest.mark.parametrize(
    ("energy", "market"),
    [(4, ["herd-culler", "opportunist", "gourmet"]), (5, [*CHEAP[:2], "wings"])],
)
def test_rule_15_needs_5_energy_and_each_card_affordable(energy, market):
    assert shopping(energy, market, "1 111").state.market == market


@pytest.mark.parametrize(
    ("health", "yields_on"),
    [
        (11, ""),
        (8, ""),
        (7, "EHA"),
        (6, "EHA"),
        (5, "EHA"),
        (4, "123EH"),
        (3, "123EHA"),
        (1, "123EHA"),
    ],
)
def test_rules_17_to_20_yielding_by_health_after_the_hit(health, yields_on):
    for face in "123EHA":
        game = duel(rival=ai(place="city", health=health + 1)).throws(face, "yield").rolls("A11223")
        (record,) = game.traced("yield")
        assert (record["health"], record["plain"]) == (health, True)
        assert record["yielded"] == (face in yields_on) == (game[0].place == "city")


def test_rule_24_g1_a_winning_card_is_bought_with_no_throw():
    game = shopping(3, ["wings", "corner-store", "jets"], "", points=19)
    assert (game[0].points, game.golden, offered(game)) == (20, ["G1"], [])
    assert "Giga buys to win." in game.text


def test_g1_finds_an_order_of_purchases():
    game = shopping(8, ["skyscraper", "media-friendly", "energize"], "", points=15)
    assert game[0].points == 20
    assert game.draw().run.result.winners == ["classic"]


def test_g1_does_not_count_a_win_that_poison_takes_away():
    game = shopping(3, ["national-guard"], "E", points=18, health=3, poison=1)
    assert (game.golden, game[0].health) == (["G2"], 2)


@pytest.mark.parametrize(
    ("card", "me", "rivals"),
    [
        ("high-altitude-bombing", {"health": 3}, [ai(health=3, place="city")]),
        ("tank", {"health": 3}, [ai(place="city")]),
        ("heal", {}, [ai(place="city")]),
        ("mimic", {}, [ai(place="city")]),
        ("evacuation-orders", {}, [ai(place="city")]),
        ("flame-thrower", {}, [ai("eater-of-the-dead", points=17, place="city"), ai(health=2)]),
    ],
)
def test_rule_23_g2_a_fatal_or_empty_card_is_passed(card, me, rivals):
    game = position(ai(energy=8, **me), *rivals, market=[card]).rolls("112233")
    assert (game.golden, game[0].energy) == (["G2"], 8)
    assert "buy" not in game.table.rng.used


@pytest.mark.parametrize(
    ("game", "dice"),
    [
        (lambda: duel(points=19), "11123H"),
        (lambda: position(ai(points=19), ai()), "123HHH"),
        (lambda: duel(rival=ai(place="city", health=2)), "123HAA"),
        (lambda: duel(points=19).set(market=["corner-store", "", ""]), "123EEE"),
    ],
)
def test_g3_it_stops_on_dice_that_win(game, dice):
    game = game().throws(dice).draw()
    (record,) = game.traced("keep")
    assert (record["kept"], record["plain"], game.golden[0]) == (dice, False, "G3")
    assert game.draw().run.result


def test_g3_does_not_trust_a_kill_that_wings_can_stop():
    game = duel(rival=person("wings", place="city", health=2, energy=2)).throws("123HAA").draw()
    assert game.traced("keep")[0]["kept"] == "AA"


@pytest.mark.parametrize(("rival_health", "kept"), [(3, "AA"), (4, "")])
def test_g4_weak_it_still_keeps_claws_against_a_last_rival_in_reach(rival_health, kept):
    game = duel(health=2, rival=ai(place="city", health=rival_health)).throws("1123AA").draw()
    assert game.traced("keep")[0]["kept"] == "11" + kept
    assert ("G4" in game.golden) == bool(kept)


def test_g5_it_does_not_yield_the_twentieth_point():
    game = duel(points=19, rival=ai(place="city", health=3)).rolls("A11223")
    assert (game.golden, game[1].place, game.traced("yield")[0]["plain"]) == (["G5"], "city", False)


@pytest.mark.parametrize(
    ("stayer", "others", "stays"),
    [
        (ai(points=18), [], True),
        (ai("urbavore", points=17), [], True),
        (ai(points=17), [], False),
        (ai(points=18, poison=2), [], False),
        (ai(points=18), [ai()], False),
    ],
)
def test_g6_it_stays_to_win(stayer, others, stays):
    game = position(ai(), *others, stayer | {"place": "city", "health": 3}).rolls("A11223")
    assert (game.golden == ["G6"]) == (game[-1].place == "city") == stays


def test_g7_once_the_game_is_won_it_buys_nothing():
    game = position(ai(energy=4, points=18, place="city"), ai(), market=["tank"]).rolls("112233")
    assert (game.golden, game[0].energy) == (["G7"], 4)


@pytest.mark.parametrize("card", ["wings", "rapid-healing"])
def test_g7_it_pays_to_survive(card):
    game = duel(rival=ai(card, place="city", health=1, energy=2)).rolls("A11223")
    assert (game.golden, game[1].health, game[1].energy) == (["G7"], 1, 0)
