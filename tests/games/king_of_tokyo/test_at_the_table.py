"""What a player sees when they decide, and what the box offers besides the turns."""

import pytest

from games.king_of_tokyo import GAME
from simulator.testing import Screens
from tests.games.king_of_tokyo.tables import ai, duel, person, position


def hit_in_tokyo(dice, *others, market=(), **attacker):
    return position(ai(**attacker), person(place="city"), *others, market=market).rolls(dice)


def test_the_table_view_has_the_dials_tokyo_and_the_market():
    game = position(person(poison=1), ai(place="city", points=7), market=["jets", "tank"])
    assert (
        game.table_view == "You 10♥ 0★ 0⚡ Giga (Tokyo) 10♥ 7★ 0⚡ You: 1 poison Jets 5⚡ Tank 4⚡"
    )


def test_six_monsters_fit_one_page():
    screens = Screens(GAME, "monsters=human" + ",classic" * 5).press("menu")
    assert screens.navigator.frame.fits
    assert screens.text.count("10♥ 0★ 0⚡") == 6


def test_so_do_their_dials_as_a_person_rolls():
    screens = Screens(GAME, "monsters=human" + ",classic" * 5, "first=seat").advance()
    assert screens.text.count("10♥ 0★ 0⚡") == 6
    assert screens.replies[0] == "1 claw"


def test_the_yield_question_counts_the_attackers_hearts():
    game = hit_in_tokyo("3EHHHA", health=3, points=13)
    assert game.prompt.shows_table
    assert game.table_view == "Giga 6♥ 13★ 1⚡ You (Tokyo) 9♥ 0★ 0⚡"
    assert game.reply("Stay")[0].health == 6


def test_no_card_repeats_the_hit_after_stay():
    game = hit_in_tokyo("333HHA", health=3).reply("Stay")
    assert game.text == "Your turn You roll 6 dice:"


def test_the_next_ai_follows_stay_and_the_question_says_so():
    game = position(ai(), ai(), person(place="city")).rolls("11223A")
    assert "Then Meka plays." in game.text
    game[1].rolls = 1
    assert game.throws("112233").reply("Stay").prompt.headline == "Meka rolls"


def test_what_follows_the_answer_is_still_shown():
    assert "Giga enters Tokyo Giga: +1★ Tokyo" in hit_in_tokyo("11223A").reply("Yield").text


def test_points_say_where_they_came_from():
    game = position(ai("gourmet", "urbavore", place="city"), ai()).rolls("111123")
    assert "★ +7 → 7 (Tokyo 2, Urbavore 1, Dice 2, Gourmet 2)" in game.text


def test_an_ais_purchase_is_explained_with_its_replacement():
    text = duel().buys("jets").text
    assert "Giga buys Jets. Keep: yielding Tokyo cancels the attack. New: Energize 8⚡" in text


def test_a_card_that_the_box_dealt_can_be_printed():
    game = position(person(energy=5), ai(place="city"), market=["jets"]).enters()
    (slip,) = game.reply("Jets\t5⚡", "Print a power card", "Jets").prompt.slips
    assert (slip.headline, slip.lines) == ("Jets", ["Keep: yielding Tokyo cancels the attack."])
    assert game.prompt.cue == "Then Giga"


def test_cards_left_are_sorted_and_keep_the_top_card_secret():
    game = position(person("jets"), ai(), market=["tank"])
    total, *cards = before = GAME.cards_left(game.table)
    assert (total, cards[0]) == ("64 cards are in the deck.", "Acid Attack\t6⚡")
    assert GAME.cards_left(game.set(top="wings").table) == before


@pytest.mark.parametrize("option", ["market=box", "market=real", "mode=light"])
def test_with_no_person_left_the_game_can_be_finished_at_once(option):
    game = position(ai(place="city"), person(), ai(), options=[option])
    assert "Finish at once" not in game.prompt.labels
    game.correct(*(("alive_2", False) if option == "mode=light" else ("health_2", 0)))
    assert game.reply("Finish at once").run.result.outcome == "lost"


def test_a_round_is_one_turn_of_everybody():
    game = position(ai(), ai(), ai())
    for _ in range(6):
        game.rolls("112233")
    assert GAME.rounds(game.table) == pytest.approx(2)
