"""Each card names who really acts next, and says what to put back when it is undone."""

import subprocess
import sys

import pytest

from games.king_of_tokyo import GAME
from tests.games.king_of_tokyo.tables import Tokyo, ai, duel, person, position

REAL_MARKET = ["market=real"]


def test_the_cue_skips_a_monster_that_a_correction_knocked_out():
    game = position(ai(), ai(), ai()).correct("health_1", 0)
    assert game.prompt.cue == "Then it is Meka's turn."
    assert game.draw().prompt.headline.startswith("Meka")


@pytest.mark.parametrize(
    ("others", "dial", "cue", "topic"),
    [
        ([ai()], "health_1", "Then it is Giga's turn.", "turn"),
        ([], "health_2", "That ends the game.", "result"),
    ],
)
def test_buying_ends_with_the_buyer_or_its_last_rival(others, dial, cue, topic):
    game = position(person(energy=5), ai(place="city"), *others, market=["wings"])
    game.enters().correct(dial, 0)
    assert (game.prompt.cue, game.prompt.labels[0]) == (cue, "Done")
    assert game.draw().prompt.topic == topic


def test_a_correction_during_set_up_starts_nobodys_turn():
    game = Tokyo(GAME, REAL_MARKET).correct("points_2", 1).stand_by()
    assert (game.prompt.cue, game.prompt.labels) == ("Set-up comes next.", ["Done"])


def test_one_die_is_singular():
    assert (
        position(person(), ai())
        .correct("shrink_1", 5)
        .draw()
        .prompt.headline.endswith("Roll 1 die")
    )


def test_undo_names_tokens():
    game = duel("poison-spit", "shrink-ray").rolls("11223A")
    assert game.prompt.put_back == [
        "Meka's shrink: back to 0.",
        "Meka's poison: back to 0.",
        "Meka's health: back to 10.",
    ]


def test_undo_names_the_real_cards_that_a_monster_held():
    game = position(ai(), ai("gourmet", place="city", health=1), options=REAL_MARKET)
    undo = game.rolls("11223A").prompt.put_back
    assert {"Give Gourmet back to Meka.", "Put Meka back in Tokyo City."} <= set(undo)


def test_undoing_the_yield_question_gives_the_health_back():
    game = position(ai(), person(place="city")).rolls("1122AA")
    assert game.prompt.put_back == ["Your health: back to 10."]


def test_a_bought_card_goes_back_only_when_the_purchase_is_undone():
    game = position(ai(energy=3), ai(place="city"), market=["corner-store"], options=REAL_MARKET)
    game.throws("E", "buy").rolls("112233")
    assert game.prompt.put_back[-1].startswith("Put Corner Store back")
    assert not game.reply(0).prompt.put_back


def test_swept_cards_go_back_when_the_sweep_is_undone():
    market = ["tank", "jets", "wings"]
    game = position(person(energy=2), ai(place="city"), market=market, options=REAL_MARKET)
    game.enters().draw().reply("sweep")
    assert game.prompt.put_back[0].startswith("Put Tank, Jets and Wings back in the market")
    assert not game.reply(0, 0, "Acid Attack").prompt.put_back


def test_the_expert_is_imported_only_when_one_plays():
    script = "import sys, games.king_of_tokyo; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "king_of_tokyo.opponents.classic" in modules
    assert "king_of_tokyo.opponents.expert" not in modules
