"""Assumptions, replies, the table view and corrections, as any game gets them."""

import json
from dataclasses import replace

import pytest

from firmware.cli import main
from games import BUILT_IN
from games.kit import NEXT, Assumption, Card, Event, Objection, Pick, Stat
from simulator.testing import PANEL_SIZES, Screens, assert_readable
from tests.support import toy

DRY = Assumption("The road is dry.", Objection("It is wet", "wet"))
OTHERS = [Event(f"Event {number}", "bonus") for number in range(6)]
FULL_PAGE = ["One line of orders.", "A second line of orders.", "A third.", "And a fourth."]


def showing(card, size=(128, 64), **changes):
    game = replace(toy.GAME, next_move=lambda table: card, **changes)
    return Screens(game, size=size)


def test_an_assumption_is_on_the_first_page_and_its_objection_comes_first():
    screens = showing(
        Card(headline="Go", lines=FULL_PAGE * 2, assumes=[DRY], replies=[NEXT, *OTHERS])
    )
    assert "if the road is dry" in screens.text
    assert screens.report["assumes"] == ["if the road is dry"]
    assert screens.replies[1] == "It is wet"
    assert screens.press("down draw").play.run.position.objections == ("wet",)


def test_a_list_offers_the_objection_next_to_its_usual_choice():
    pick = Pick(headline="Where?", choices=toy.CHOICES, selected=1, assumes=[DRY])
    assert replace(pick).labels == pick.labels == ["A", "B", "It is wet", "C"]
    assert pick.answer_for(DRY.exception) == 2


def test_a_full_card_keeps_its_mark_and_one_press_shows_the_replies_together():
    screens = showing(
        Card(headline="Go", lines=FULL_PAGE[:1] * 4, replies=[NEXT, *OTHERS], cue="You")
    )
    card = screens.text
    assert "↓ 6 other replies" in card
    assert "Next Event 0 Event 1 Event 2" in screens.press("down").text
    assert screens.press("up").text == card
    assert "Event 2 Event 3 Event 4 Event 5" in screens.press("up").text
    assert screens.press("back").text == card


@pytest.mark.parametrize("size", [(250, 122), (264, 176)])
def test_a_large_panel_lists_the_replies_on_the_card(size):
    screens = showing(Card(headline="Go", lines=FULL_PAGE[:1], replies=[NEXT, *OTHERS[:4]]), size)
    for _ in OTHERS[:4]:
        assert all(each in screens.text for each in ["One line", *screens.replies[1:]])
        assert_readable(screens.press("down").navigator.frame, size)


@pytest.mark.parametrize("size", PANEL_SIZES)
def test_the_table_is_beside_the_card_or_one_press_away(size):
    screens = showing(Card(headline="Go"), size, table_view=lambda table: ["Billy\t9 LP"])
    assert ("Billy 9 LP" in screens.text) == (size != (128, 64))
    assert screens.report["table"] == ["Billy 9 LP"]
    assert "Billy 9 LP" in screens.press("menu").text
    assert screens.choose("Print the table").printed[-1].table == ("Billy\t9 LP",)


def test_a_card_can_hold_the_table():
    assert "Score 0" in showing(Card(headline="Your turn", shows_table=True)).text


def test_menu_entries_keep_their_places():
    screens = Screens("rajas")
    at_first = screens.press("menu").replies
    later = screens.press("menu").advance(3).press("back menu").replies
    assert later[: len(at_first)] == at_first != later


def test_undoing_into_a_form_brings_its_entries_back():
    screens = Screens(toy.GAME).press("draw menu").choose("numbers").press("up up draw up draw")
    assert "Gold 40 Side R" in screens.press("back").text
    assert (
        "[ ] A [x] B"
        in screens.press("draw draw menu").choose("tick", "A", "B", "Done").press("back").text
    )


def test_a_score_does_not_wrap():
    screens = Screens(toy.GAME).press("draw menu").choose("tens").press("down draw down draw")
    assert screens.play.run.table.state.heard == ["[0]"]


def correct_score(screens, keys="up up draw"):
    return screens.press("menu").choose("Correct a value", "Score").press(keys)


def test_a_correction_keeps_the_card_and_outlasts_an_objection():
    screens = Screens(toy.GAME).press("draw")
    headline, replies = screens.play.run.prompt.headline, screens.replies
    assert headline in correct_score(screens).restart().text
    assert screens.replies == replies
    assert screens.choose("Cocked").report["status"] == {"score": 2}


def test_undoing_a_correction_names_the_value_and_puts_nothing_of_the_card_back():
    screens = Screens(toy.GAME).press("draw")
    score = screens.report["status"]["score"]
    assert correct_score(screens).press("back").navigator.screen.dialog.prompt.text[1:] == [
        f"Score: back to {score}."
    ]


def test_a_correction_in_mid_question_keeps_the_question_and_outlasts_an_event():
    screens = correct_score(Screens(toy.GAME))
    assert (screens.name, screens.replies) == ("card", ["One", "Ten"])
    screens.press("menu").choose("slips")
    assert screens.restart().report["status"] == {"score": 2}


def test_a_correction_that_pays_says_what_to_do_and_what_to_put_back():
    def status(table):
        def correct(score):
            table.state.score = score
            return Card(headline="", lines=["Give it a worker."], undo=["Return the worker."])

        return [Stat("score", "Score", table.state.score, "", range(9), correct)]

    screens = correct_score(showing(Card(headline="Go"), status=status))
    assert "Give it a worker." in screens.text
    assert "Return the worker." in screens.press("draw back").text


def test_a_correction_changes_only_the_replies_that_it_bears_on():
    rich = Event("Spend", "bonus")

    def standby(table):
        return Card(headline="", replies=[NEXT, *[rich][: table.state.score]])

    screens = showing(Card(headline="Go", assumes=[DRY]), standby=standby)
    assert correct_score(screens).replies == ["Next", "It is wet", "Spend"]
    assert correct_score(screens, "down down draw").replies == ["Next", "It is wet"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_autoplays_keys_play_the_game_and_are_all_counted(name, tmp_path, capsys):
    file = tmp_path / "keys.jsonl"
    assert main(["autoplay", name, "--games=1", "--seed=7", "--json", f"--keys={file}"]) == 0
    report, played = json.loads(capsys.readouterr().out), json.loads(file.read_text())
    assert Screens(name, seed=played["seed"]).press(" ".join(played["keys"])).report["over"]
    assert report["presses_per_game"] == len(played["keys"])
    assert 0 < report["presses_per_round"] * report["rounds_per_game"] < len(played["keys"])
