import random
from collections import Counter

import pytest

from firmware.library.packs.reading import game_in
from firmware.tools.autoplay import play_on
from games.packs.effects import MOST_ROLLS
from games.packs.interpreter import MOST_DRAWS
from games.packs.limits import (
    LONGEST_GAME_TITLE,
    LONGEST_NAME,
    LONGEST_TEXT,
    LONGEST_TITLE,
)
from simulator.testing import PANEL_SIZES, Screens, assert_readable, check_game
from tests.games.test_undo_and_resume import assert_undo_resume_and_looking_are_exact
from tests.support.packs import BEEKEEPER, SMUGGLER, on_top, orders, sit_down, title, titles, write

EXAMPLES = pytest.mark.parametrize("file", [SMUGGLER, BEEKEEPER], ids=lambda file: file.stem)


def beekeeper(*cards, **counters):
    game = on_top(sit_down(BEEKEEPER, "level=hard"), *cards)
    game.state.counters.update(counters)
    return game


def test_each_pass_through_the_deck_deals_the_cards_of_the_level(pack):
    text = "title,text,count,level\nA,a,3,\nB,b,,easy\nC,c,2,hard\nD,d,0,\n"
    game = pack(text, "level=hard", name="deck.csv")
    passes = [titles(game, 5) for _ in range(6)]
    assert all(Counter(each) == {"A": 3, "C": 2} for each in passes)
    assert len(set(map(tuple, passes))) > 1


def test_a_reshuffle_card_brings_every_card_back():
    game = on_top(sit_down(SMUGGLER), "Bribe", "Storm")
    assert game.draw().status["cards_left"] == 12
    assert game.draw().status["cards_left"] == 13
    assert "Deck reshuffled" in game.text


def test_like_cards_in_a_row_can_be_told_apart(pack):
    game = pack("title,text\nA,a\n", name="deck.csv")
    assert [game.draw().prompt.headline for _ in range(2)] == ["A\tTurn 1", "A\tTurn 2"]


def test_a_spreadsheets_text_is_only_text(pack):
    game = pack('title,text\n"{turn}\t%s","{turn} {0}\t\x1b@ =1+1"\n', name="deck.csv").draw()
    assert (title(game.prompt), orders(game.prompt)) == ("{turn} %s", ["{turn} {0} @ =1+1"])


def test_the_cards_left_are_sorted_and_looking_changes_nothing(tmp_path):
    text = "title,text,count\nCard 10,,2\nZed,,\nÉclair,,\ncard 2,,\n"
    screens = Screens(str(write(tmp_path / "deck.csv", text)))
    before = screens.report
    assert (
        "card 2 ×1 Card 10 ×2 Éclair ×1 Zed ×1" in screens.press("menu").choose("Cards left").text
    )
    assert screens.press("draw").report == before


def test_a_counter_starts_by_level_and_stays_in_its_range():
    assert "starts with 0 honey" in sit_down(BEEKEEPER, "level=easy").text
    game = beekeeper("Forage", honey=8).stack("die d4", 2).draw()
    assert "Move its swarm 3 on. Honey: from 8 to 9. D4: 3" in game.text
    assert "Honey stays between 0 and 9" in game.why
    assert game.prompt.put_back == ["Honey: back to 8."]


def test_a_question_is_asked_only_when_its_answer_matters():
    game = beekeeper("Market", honey=3).draw()
    assert game.status["points"] == 1
    assert "honey >= 4? No: honey is 3." in game.why


@pytest.mark.parametrize(("answer", "honey", "points"), [("Yes", 0, 5), ("No", 5, 1)])
def test_the_answer_chooses_the_branch(answer, honey, points):
    game = beekeeper("Market", honey=5).draw().reply(answer)
    assert (game.status["honey"], game.status["points"]) == (honey, points)
    assert f"Is a stall free? You said {answer.lower()}." in game.why


def test_a_reply_plays_the_same_card_and_roll_another_way():
    game = beekeeper("Forage", honey=0).stack("die d4", 3).draw()
    assert game.status["honey"] == 4
    assert game.reply("No flowers").status["honey"] == 2
    assert game.prompt.labels == ["I took my turn"]


def test_a_card_calls_for_one_from_another_deck():
    game = beekeeper("Clouds gather", "Hail")
    assert game.draw().prompt.cue == "Its turn goes on."
    assert game.draw().text == "Hail Turn 1 You lose 1 honey. Then take your turn."


def test_a_turn_may_draw_from_several_decks_and_skips_one_that_the_level_lacks(pack):
    text = """turn = ["b", "a", "a"]
    cards = [{ title = "A", deck = "a" }, { title = "B", deck = "b", level = "hard" }]"""
    assert titles(pack(text, "level=hard"), 4) == ["B", "A", "A", "B"]
    assert titles(pack(text, "level=normal"), 3) == ["A", "A", "A"]


def test_cards_that_call_for_each_other_still_let_the_player_move(pack):
    game = pack('cards = [{ title = "Again", draw = "automa" }]')
    titles(game, MOST_DRAWS + 1)
    assert game.prompt.cue == "Then take your turn."
    assert "No further draw" in game.text


def test_a_die_is_not_rolled_again_for_ever(pack):
    game = pack('dice.d = { faces = 6, again = 6 }\ncards = [{ title="A", roll="d", text="{d}" }]')
    assert orders(game.stack("die d", *[5] * 99).draw().prompt) == [str(6 * MOST_ROLLS)]


def test_the_packs_own_ending_waits_for_the_turn_to_finish():
    game = beekeeper("Market", honey=0, points=19).draw()
    assert game.prompt.cue == "That was its last turn."
    assert game.draw().run.result.outcome == "lost"


def test_the_menu_draws_shuffles_rolls_corrects_and_ends():
    game = beekeeper("Hail").event("Draw: weather")
    assert (title(game.prompt), game.status["cards_left.weather"]) == ("Hail", 2)
    assert game.event("Shuffle: weather").status["cards_left.weather"] == 3
    assert orders(game.stack("die d4", 1).event("Roll: d4").prompt) == ["2"]
    assert game.correct("points", 7).status["points"] == 7
    assert game.event("End the game").reply("I won").run.result.outcome == "won"


@EXAMPLES
@pytest.mark.parametrize("size", PANEL_SIZES, ids=str)
def test_the_scripted_player_finishes_on_readable_screens(file, size):
    screens = Screens(str(file), size=size)

    def press(key):
        screens.navigator.press(key)
        assert_readable(screens.navigator.frame, size)

    assert play_on(screens.navigator, 1, press).result


def test_what_holds_for_any_game_holds_for_packs(long_run):
    check_game(game_in(BEEKEEPER), "level=hard", seeds=200 if long_run else 3)
    assert_undo_resume_and_looking_are_exact(str(BEEKEEPER), [["level=easy"], ["level=hard"]])


@pytest.mark.parametrize("size", PANEL_SIZES, ids=str)
def test_names_and_texts_at_their_limits_are_readable(size, tmp_path):
    def words(length):
        return ("Wandering marsh " * length)[:length].strip()

    name = words(LONGEST_NAME)
    text = f"""title = "{words(LONGEST_GAME_TITLE)}"
    levels = ["{name}"]
    counters.gold = {{ label = "{name}", start = -9999, min = -9999 }}
    [[cards]]
    title = "{words(LONGEST_TITLE)}"
    text = "{words(LONGEST_TEXT)}"
    deck = "{name}"
    level = "{name}"
    add = {{ gold = 1 }}
    branches = [{{ reply = "{name}" }}, {{ ask = "{words(300)}" }}]
    [[cards]]
    title = "Short" """
    screens = Screens(str(write(tmp_path / "long.toml", text)), f"level={name}", size=size)
    keys = random.Random(1).choices(["draw", "down", "menu", "back"], [10, 8, 1, 1], k=150)
    for key in ["draw"] * 9 + keys:
        assert screens.press(key).name != "error"
        assert_readable(screens.navigator.frame, size)
