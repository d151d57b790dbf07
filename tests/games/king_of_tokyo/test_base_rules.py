"""The game's own rules, B1 to B20."""

from collections import Counter

import pytest

from games.king_of_tokyo import GAME
from games.king_of_tokyo.effects import EFFECTS
from games.king_of_tokyo.powers import POWERS
from games.king_of_tokyo.state import deck
from tests.games.king_of_tokyo.tables import Tokyo, ai, duel, person, position


def test_b1_the_deck_has_66_cards():
    faces = Tokyo(GAME).data.cards
    cards = [card for card, face in faces.items() for _ in range(face.copies)]
    assert faces.keys() == POWERS.keys() == EFFECTS.keys()
    assert Counter(POWERS[card].is_kept for card in cards) == {True: 48, False: 18}
    assert Counter(faces[c].cost for c in cards) == {2: 2, 3: 21, 4: 17, 5: 10, 6: 7, 7: 7, 8: 2}
    assert all(EFFECTS[card].startswith("At once") != POWERS[card].is_kept for card in cards)


def test_b2_set_up():
    game = Tokyo(GAME)
    assert {(m.health, m.points, m.energy, m.place) for m in game.state.monsters} == {
        (10, 0, 0, "outside")
    }
    assert (len(game.status["market"]), game.status["deck"]) == (3, 63)


def test_b3_most_claws_starts_and_ties_throw_again():
    game = position(ai(), ai(), ai(), options=["first=dice"]).set(phase="setup")
    game.throws("A11111 AA1111 AA1111 111111 A11111", "first player").draw()
    assert game.state.turn == 2


def test_b4_starting_in_tokyo_pays_2():
    assert position(ai(place="city"), ai()).rolls("112233")[0].points == 2


@pytest.mark.parametrize(("dice", "points"), [("111222", 3), ("333312", 4), ("222222", 5)])
def test_b7_numbers(dice, points):
    assert duel().rolls(dice)[0].points == points


def test_b8_b9_energy_and_hearts():
    me = duel(health=8, energy=1).rolls("EEHHH1")[0]
    assert (me.energy, me.health) == (3, 10)
    assert position(ai(health=5, place="city"), ai()).rolls("HHH112")[0].health == 5


def test_b10_claws_cross_the_border_and_city_and_bay_spare_each_other():
    game = position(ai(place="city"), ai(place="bay"), ai(), ai(), ai()).rolls("AA1122")
    assert [me.health for me in game.state.monsters] == [10, 10, 8, 8, 8]


def test_b11_b12_a_yielder_takes_the_damage_and_the_attacker_enters():
    game = duel(rival=person(place="city")).rolls("AA1122").reply("Yield Tokyo")
    assert (game[1].health, game[1].place) == (8, "outside")
    assert (game[0].place, game[0].points) == ("city", 1)


def test_b11_card_damage_gives_no_right_to_yield():
    game = duel(rival=person(place="city")).buys("flame-thrower")
    assert (game.prompt.topic, game[1].health, game[1].place) == ("turn", 8, "city")


def test_b12_an_empty_tokyo_is_taken_without_a_claw():
    assert position(ai(), ai()).rolls("112233")[0].place == "city"


@pytest.mark.parametrize(("monsters", "place"), [(4, "outside"), (5, "bay"), (6, "bay")])
def test_b13_the_bay_opens_with_five(monsters, place):
    game = position(ai(), ai(place="city"), *[ai() for _ in range(monsters - 2)])
    assert game.rolls("112233")[0].place == place


def test_b13_if_both_yield_the_attacker_takes_the_city():
    game = position(ai(), ai(place="bay", health=3), ai(place="city", health=3), ai(), ai())
    game.rolls("A11223")
    assert [record["seat"] for record in game.traced("yield")] == [3, 2]
    assert (game.status["city"], game.status["bay"]) == (1, 0)


def test_b13_the_bay_closes_at_four():
    game = position(ai(), ai(place="city", health=1), ai(place="bay"), ai(), ai()).rolls("A11223")
    assert (game[0].place, game[2].place) == ("outside", "city")
    game = position(ai(place="city"), ai(place="bay"), ai(health=1), ai(), ai()).rolls("A11223")
    assert game[1].place == "outside"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"health": 6, "poison": 1}, (7, 0, 0)),
        ({"health": 6, "poison": 1, "shrink": 2}, (6, 0, 1)),
        ({"health": 3, "poison": 1}, (4, 1, 0)),
        ({"health": 1, "poison": 3}, (0, 0, 0)),
        ({"health": 6, "poison": 1, "place": "city"}, (5, 1, 0)),
    ],
)
def test_b14_hearts_remove_tokens(before, after):
    me = position(ai(**before), ai(), ai()).rolls("HH1122")[0]
    assert (me.health, me.poison, me.shrink) == after


def test_b17_an_empty_deck_is_made_of_the_discards():
    game = position(ai(energy=3), ai(place="city"), market=["corner-store"])
    game.set(discards=deck(game.table)).throws("E1", "buy").rolls("112233")
    assert (game.state.discards, game.status["deck"]) == ([], 65)


def test_b18_a_knocked_out_monster_loses_its_cards_and_its_turn():
    game = position(ai(), ai("gourmet", place="city", health=1, energy=4), ai()).rolls("A11223")
    assert (game[1].cards, game[1].energy, game.state.discards) == ([], 0, ["gourmet"])
    assert game.state.turn == 2


@pytest.mark.parametrize(
    ("monsters", "outcome", "winners"),
    [
        ((ai(points=17), person()), "lost", ["classic"]),
        ((ai(points=17, health=1, poison=1), person()), "won", ["human"]),
        (
            (ai(points=17), person("eater-of-the-dead", points=17), ai(place="city", health=1)),
            "tied",
            ["classic", "human"],
        ),
    ],
)
def test_b19_the_win_is_checked_as_the_turn_ends(monsters, outcome, winners):
    result = position(*monsters).rolls("33311A").draw().run.result
    assert (result.outcome, result.winners) == (outcome, winners)


def test_b19_if_all_die_nobody_wins():
    game = position(ai(health=1, poison=1), ai(place="city", health=1)).rolls("A11223").draw()
    assert (game.prompt.headline, game.run.result.winners) == ("Nobody wins", [])


def test_b20_the_two_player_variant_pays_energy():
    game = position(ai(), ai(), options=["variant=on"]).rolls("112233")
    assert (game[0].points, game[0].energy) == (0, 1)
    game.rolls("112233").rolls("112233")
    assert (game[0].points, game[0].energy) == (0, 2)
    assert position(ai(), ai(), ai(), options=["variant=on"]).rolls("112233")[0].points == 1


def test_cards_off_deals_no_market():
    game = Tokyo(GAME, ["cards=off"])
    assert game.state.market == ["", "", ""]
    assert "market" not in game.status
