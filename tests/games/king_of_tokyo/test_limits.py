"""Where a rule or a card stops applying."""

import pytest

from tests.games.king_of_tokyo.tables import ai, duel, person, position


def test_rule_20_with_jets_it_goes_by_the_health_that_staying_would_leave():
    game = duel(rival=ai("jets", place="city", health=8)).rolls("AAAAA1")
    assert (game.traced("yield")[0]["health"], game[1].health, game[1].place) == (3, 8, "outside")


def test_g4_is_only_for_the_last_rival():
    game = position(ai(health=2), ai(place="city", health=2), ai()).throws("1123AA").draw()
    assert game.traced("keep")[0]["kept"] == "11"


def test_g5_does_not_hold_on_when_the_attacker_takes_the_bay_anyway():
    game = position(ai(points=19), ai(place="city", health=3), ai(), ai(), ai()).rolls("A11223")
    assert (game.golden, game[1].place) == ([], "outside")


def test_g5_does_not_hold_on_when_tokyo_pays_energy():
    game = position(ai(points=19), ai(place="city", health=3), options=["variant=on"])
    assert (game.rolls("A11223").golden, game[1].place) == ([], "outside")


def test_g6_does_not_stay_when_the_attacker_moves_again():
    game = duel(extra_turns=[0], rival=ai(place="city", health=3, points=18)).rolls("A11223")
    assert (game.golden, game[1].place) == ([], "outside")


def test_b14_a_weak_ai_cures_poison_first_when_healing_would_not_save_it():
    assert "-2 from poison" in duel(health=2, poison=4).rolls("HH1122").text


def test_herbivore_forgets_the_damage_of_earlier_turns():
    game = position(ai(place="city"), ai("herbivore")).rolls("A11223").rolls("112233")
    assert game[1].points == 1


def test_urbavore_adds_no_claw_to_none():
    assert position(ai("urbavore", place="city"), ai()).rolls("112233")[1].health == 10


@pytest.mark.parametrize(("energy", "points"), [(5, 0), (6, 1), (11, 1), (12, 2)])
def test_energy_hoarder_counts_whole_sixes(energy, points):
    assert duel("energy-hoarder", energy=energy).rolls("112233")[0].points == points


def test_energy_drink_is_not_worth_two_useless_dice():
    assert duel("energy-drink", energy=1).rolls("333312").why.count("Roll ") == 1


@pytest.mark.parametrize(("energy", "phase"), [(1, "start"), (2, "buy")])
def test_b16_a_person_needs_2_energy_to_sweep(energy, phase):
    game = position(person(energy=energy), ai(place="city"), market=["wings"])
    assert game.enters().state.phase == phase
