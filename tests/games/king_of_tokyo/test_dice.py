"""The classic AI's dice: solo rules 1 to 8."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import factorial, prod

import pytest

from games.king_of_tokyo.dice import hand, hands, points_of
from games.king_of_tokyo.opponents.classic import plain_keep
from tests.games.king_of_tokyo.tables import ai, duel, position

WORKED_KEEPS = [
    (10, "outside", "123EHA", "EA"),
    (6, "outside", "123EHA", "EHA"),
    (4, "outside", "123EHA", "EHA"),
    (3, "outside", "123EHA", "EH"),
    (3, "city", "123EHA", "EA"),
    (10, "outside", "1123EA", "11EA"),
    (10, "outside", "1133EA", "33EA"),
    (10, "outside", "112233", "33"),
    (10, "outside", "33EEAA", "EEAA"),
    (3, "outside", "33EEAA", "33EE"),
    (10, "outside", "33EEHA", "33EEA"),
    (9, "outside", "33EEHA", "EEHA"),
    (8, "outside", "22HHHA", "22HHA"),
    (10, "outside", "12333E", "333E"),
    (10, "outside", "122333", "22333"),
    (10, "outside", "22333A", "333A"),
    (10, "outside", "111233", "11133"),
    (10, "outside", "111222", "111222"),
    (6, "city", "12222H", "2222"),
    (10, "outside", "111133", "1111"),
    (10, "outside", "233333", "33333"),
    (6, "outside", "333EHA", "333EHA"),
    (6, "outside", "HHHHHH", "HHHH"),
    (6, "city", "EHHHAA", "EAA"),
    (2, "outside", "AAAAAA", ""),
    (10, "empty", "22EAAA", "22E"),
    (5, "outside", "1EEEEE", "EEEEE"),
]


def facing(health, place):
    me = ai(health=health, place="city" if place == "city" else "outside")
    return position(me, ai(place="city" if place == "outside" else "outside"))


@pytest.mark.parametrize(("health", "place", "dice", "kept"), WORKED_KEEPS)
def test_rules_2_to_7_the_worked_keeps(health, place, dice, kept):
    record = facing(health, place).throws(dice).draw().traced("keep")[0]
    assert record == {
        "rule": "keep",
        "seat": 1,
        "dice": dice,
        "kept": kept,
        "health": health,
        "in_tokyo": place == "city",
        "target": place != "empty",
        "plain": True,
    }
    assert plain_keep(dice, health, in_tokyo=place == "city", target=place != "empty") == kept


@cache
def throws(count):
    """Each way that `count` dice can fall, in 6**6ths."""
    return [
        (dice, factorial(count) // prod(map(factorial, Counter(dice).values())) * 6 ** (6 - count))
        for dice in hands(count)
    ]


def final_hands(health, place):
    game = facing(health, place)
    keep = cache(game.context.controller(game[0]).would_keep)
    kept = {"": 1}
    for _ in range(3):
        rolled = Counter()
        for held, weight in kept.items():
            for dice, ways in throws(6 - len(held)):
                rolled[hand(held + dice)] += weight * ways
        kept = Counter()
        for dice, weight in rolled.items():
            kept[keep(dice)] += weight
    return {dice: Fraction(weight, 6**18) for dice, weight in rolled.items()}


POINTS, OFTEN, SELDOM = "17930306395571/16926659444736", "396460475/241864704", "55731707/241864704"
WOUNDED = "181339097/241864704", *["1594907/1119744"] * 2, "4773337/3359232", "7142153/5038848"


@pytest.mark.parametrize(
    ("health", "place", "means", "scoring", "no_claw"),
    [
        (10, "outside", (POINTS, OFTEN, OFTEN, SELDOM, "0"), 0.427976, 0.160402),
        (6, "outside", WOUNDED, 0.315384, 0.211187),
        (3, "outside", (POINTS, SELDOM, OFTEN, OFTEN, OFTEN), 0.427976, 0.786975),
        (6, "city", (POINTS, OFTEN, OFTEN, SELDOM, "0"), 0.427976, 0.160402),
    ],
)
def test_rule_8_the_exact_means_of_a_turn(health, place, means, scoring, no_claw):
    """Points, claws, energy, hearts showing and health gained."""
    chances = final_hands(health, place)

    def mean(measure):
        return sum(chance * measure(dice) for dice, chance in chances.items())

    wounds = (10 - health) * (place == "outside")
    assert [
        mean(points_of),
        *(mean(lambda dice, face=face: dice.count(face)) for face in "AEH"),
        mean(lambda dice: min(wounds, dice.count("H"))),
    ] == list(map(Fraction, means))
    assert round(float(mean(lambda dice: points_of(dice) > 0)), 6) == scoring
    assert round(float(mean(lambda dice: "A" not in dice)), 6) == no_claw


def test_rule_1_three_rolls_and_a_kept_pair_gives_way():
    game = duel().throws("1123EA 33 32").draw()
    assert [(r["dice"], r["kept"]) for r in game.traced("keep")] == [
        ("1123EA", "11EA"),
        ("1133EA", "33EA"),
    ]
    assert game.dice == ["2", "3", "3", "3", "bolt", "claw"]
    assert (game[0].points, game[0].energy, game[1].health) == (3, 1, 9)


def test_it_stops_when_nothing_is_useless():
    game = duel().throws("111222").draw()
    assert game.table.rng.used["dice"] == 6
    assert game[0].points == 3


def test_why_opens_with_the_reasons_for_its_dice_and_ends_with_each_roll():
    why = duel().throws("1123HA 123 123").draw().prompt.why
    assert why[:2] == [
        "It kept claws, its best pair and a set.",
        "It re-rolled spare hearts and lone numbers.",
    ]
    assert why[-3] == "Roll 1: 1 1 2 3 ♥, 1 claw"


@pytest.mark.parametrize(
    ("game", "dice", "kept"),
    [
        (lambda: duel(poison=1), "123HHA", "HA"),
        (lambda: duel(shrink=1), "12HHA", "HA"),
        (lambda: duel("even-bigger"), "123HHH", "HH"),
        (lambda: duel("extra-head"), "1123HHA", "11A"),
        (lambda: duel("complete-destruction"), "123EHA", "123EHA"),
        (lambda: position(ai("alpha-monster"), ai()), "123EAA", "EA"),
        (lambda: position(ai("nova-breath"), ai()), "123EAA", "EAA"),
    ],
)
def test_a_keep_that_a_card_or_token_touched_is_not_plain(game, dice, kept):
    record = game().throws(dice).draw().traced("keep")[0]
    assert (record["kept"], record["plain"]) == (kept, False)
