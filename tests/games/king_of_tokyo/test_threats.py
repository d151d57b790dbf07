"""G8 and G9: every AI stops a rival who is sure to win."""

import pytest

from tests.games.king_of_tokyo.tables import ai, monster, person, position

every_ai = pytest.mark.parametrize("kind", ["classic", "veteran", "expert"])
by_rule = pytest.mark.parametrize("kind", ["classic", "veteran"])


def on_eighteen(*cards, **values):
    return person(*cards, **{"place": "city", "points": 18} | values)


def shopping(kind, energy, market, *rivals, **me):
    game = position(monster(kind, energy=energy, **me), *rivals, market=market)
    return game.set(top="nova-breath").throws("111111", "buy").rolls("112233")


def first_keep(game, dice):
    records = game.throws(dice).draw().table.records
    return next(record["kept"] for record in records if "kept" in record)


@every_ai
def test_g8_it_buys_evacuation_orders_against_a_holder_on_18(kind):
    game = shopping(kind, 9, ["acid-attack", "evacuation-orders", "jets"], on_eighteen())
    assert (game[1].points, game[0].cards, game.golden) == (13, [], ["G8"])
    assert "A rival is sure to win next turn" in game.why


@every_ai
def test_g8_it_drives_the_holder_out(kind):
    game = shopping(kind, 5, ["jets", "death-from-above"], on_eighteen())
    assert (game[1].place, game.golden) == ("outside", ["G8"])


def test_g8_finds_a_pair_of_cards_that_knock_the_holder_out():
    market = ["flame-thrower", "jets", "high-altitude-bombing"]
    game = shopping("classic", 7, market, on_eighteen(health=5), ai())
    assert not game[1].alive


@pytest.mark.parametrize(
    ("rival", "fires"),
    [
        (on_eighteen("urbavore", points=17), True),
        (on_eighteen(points=17), False),
        (on_eighteen(place="outside", points=19), False),
        (on_eighteen(health=1, poison=1), False),
    ],
)
def test_g8_needs_a_win_that_takes_no_luck(rival, fires):
    assert ("G8" in shopping("classic", 7, ["evacuation-orders"], rival).golden) == fires


def test_g8_knows_that_the_variant_pays_no_points():
    game = position(
        ai(energy=7), on_eighteen(), market=["evacuation-orders"], options=["variant=on"]
    )
    assert game.throws("1", "buy").rolls("112233").golden == []


def test_g8_it_takes_the_card_that_a_rival_would_win_with():
    game = shopping("classic", 6, ["skyscraper"], person(points=16, energy=6))
    assert (game[0].points, game.golden) == (5, ["G8"])


@every_ai
def test_g8_it_sweeps_that_card_if_it_cannot_pay(kind):
    game = shopping(kind, 2, ["skyscraper"], person(points=16, energy=6))
    assert ("skyscraper" in game.state.discards, game.golden) == (True, ["G8"])


def test_g8_with_nothing_better_it_buys_one_more_turn():
    game = shopping("classic", 7, ["frenzy"], on_eighteen())
    assert (game.state.turn, game.golden) == (0, ["G8"])


def test_g8_never_kills_the_buyer():
    game = shopping("classic", 4, ["high-altitude-bombing"], on_eighteen(health=3), ai(), health=3)
    assert (game[0].health, game.golden) == (3, ["G2"])


def test_its_own_win_comes_before_g8():
    game = shopping("classic", 7, ["evacuation-orders", "corner-store"], on_eighteen(), points=19)
    assert (game[0].points, game.golden) == (20, ["G1"])


def test_g8_holds_on_another_monsters_turn():
    game = position(
        ai(energy=3), on_eighteen(), ai("opportunist", energy=7), market=["herd-culler"]
    ).set(top="evacuation-orders")
    assert game.throws("E", "buy").rolls("112233")[1].points == 13


@by_rule
@pytest.mark.parametrize(
    ("me", "rival_health", "market", "dice", "kept"),
    [
        ({"health": 2}, 5, [], "33EHAA", "AA"),
        ({}, 4, [], "222EEA", "A"),
        ({"energy": 5}, 9, ["evacuation-orders"], "12EEHA", "12EEHA"),
        ({"energy": 4}, 9, ["evacuation-orders"], "33EEAA", "EE"),
        ({"points": 18}, 6, [], "133EHA", "33"),
    ],
)
def test_g9_it_rolls_for_whatever_is_nearest(kind, me, rival_health, market, dice, kept):
    game = position(monster(kind, **me), on_eighteen(health=rival_health), market=market)
    assert first_keep(game, dice) == kept
    assert game.golden[0] == "G9"


def test_g9_wounds_a_holder_that_the_next_monster_might_finish():
    game = position(ai(health=3), ai(), on_eighteen(health=8))
    assert first_keep(game, "33EHAA") == "AA"
    assert not game.traced("keep")[0]["plain"]


def test_g9_is_not_needed_when_the_energy_in_hand_will_do():
    game = position(ai(energy=7, health=3), on_eighteen(), market=["evacuation-orders"])
    assert first_keep(game, "33EHAA") == "33EH"


def test_the_experts_search_finds_the_claws_by_itself():
    game = position(monster("expert", health=2), on_eighteen(health=4))
    assert first_keep(game, "33EHAA") == "AA"


def test_light_mode_does_not_act_on_a_dial_that_it_only_guesses():
    game = position(ai(health=3), on_eighteen(health=5), options=["mode=light"])
    assert first_keep(game, "133HAA") == "33H"


def test_in_light_mode_the_veteran_acts_on_the_dials_that_it_asks_for():
    game = position(monster("veteran", health=3), person(place="city"), options=["mode=light"])
    game = game.throws("133HAA").draw().reply([5, 18])
    assert (game.traced("veteran_keep")[0]["kept"], game.golden[0]) == ("AA", "G9")
