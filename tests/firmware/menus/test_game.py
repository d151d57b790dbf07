"""A game on the screens, press by press."""

import pytest

from firmware.paper.printing import AUTO_PRINT, EVERY_CARD, ON_REQUEST
from simulator.testing import PANEL_SIZES, Screens
from tests.support import toy


@pytest.fixture
def bugs():
    return []


@pytest.fixture
def screens(bugs):
    return Screens(toy.GAME, report_bug=bugs.append)


def heard(screens):
    return screens.play.run.table.state.heard


def test_replies_wrap_round(screens):
    screens.press("draw")
    assert screens.replies == ["Next", "Cocked", "Bonus"]
    assert screens.press("up").report["selected"] == 2
    assert screens.press("down").report["selected"] == 0


def test_a_long_card_is_read_before_its_usual_reply_but_not_before_an_objection():
    rajas = Screens("rajas")
    assert rajas.press("draw").report["step"] == 0
    assert rajas.replies == ["More", "Page back"]
    assert "More 1/" in rajas.press("up draw").text


def test_an_objection_from_a_later_page_says_what_to_put_back():
    assert Screens("rajas").advance(3).press("down draw").name == "card"
    told = Screens("rajas").advance(3).press("draw down draw").read()
    assert "take its worker back: Harbour." in told
    assert "Move its boat back" in told


def test_an_objection_takes_back_an_order_that_follows_its_condition():
    rajas = Screens("rajas")
    while not rajas.advance().play.run.prompt.headline.startswith("Quarry"):
        pass
    told = rajas.press("down draw").read()
    assert "Put the tile back" in told


def test_the_bridge_leaves_the_card_before_it_done():
    rajas = Screens("rajas").advance(3).choose("Its boat passed the bridge")
    assert "Give it the worker" in rajas.text
    assert "boat" not in rajas.press("back").read()
    assert "Skip what is done already." in rajas.read()


def test_a_correction_comes_back_to_the_page_that_was_left():
    rajas = correct_its_fame(Screens("rajas").advance(3).press("draw"), 1)
    while rajas.name == "undone":
        rajas.press("draw")
    assert "Move its boat" in rajas.text


def test_the_table_view_says_when_it_is_ahead_of_the_page():
    assert "After the pages still to come" in Screens("rajas").advance(3).press("menu").text
    assert (
        "After the pages still to come" not in Screens("rajas").advance(3).press("draw menu").text
    )


def test_a_card_that_comes_back_after_its_put_back_list_is_marked_and_keeps_its_title():
    rajas = Screens("rajas").advance(2).press("back")
    assert "The earlier card comes back. Skip what is done already." in rajas.read()
    assert "Mixed market Seen before" in rajas.press("draw").text


def test_a_mark_on_a_list_leaves_its_question_in_view():
    legends = Screens("western-legends", seed=3).advance(5)
    question = legends.choose("I fight a bandit", "Reveal").text.partition("Who won?")[2]
    legends.choose("I won").press("back").choose("Done")
    assert "printed" in question
    assert legends.text.endswith(f"Seen before{question}")


@pytest.mark.parametrize(
    ("keys", "was_told"), [("back", False), ("draw back", True), ("print back", True)]
)
def test_undo_takes_back_only_the_orders_that_the_player_was_told(keys, was_told):
    told = Screens("rajas").advance(3).press(keys).read()
    assert "take its worker back: Harbour." in told
    assert ("Move its boat back" in told) == was_told


def test_after_a_restart_any_page_may_have_been_done():
    assert "Move its boat back" in Screens("rajas").advance(3).restart().press("back").read()


def test_a_notice_leaves_the_objection_in_view():
    rajas = Screens("rajas").advance(2).press("back").choose("Done")
    assert "It is taken" in rajas.text


def test_a_correction_in_mid_question_is_told_with_the_numbers_that_the_player_saw():
    rajas = Screens("rajas").advance().choose("My markers met")
    fame = rajas.report["status"]["fame"]
    assert f"Corrected Its fame: {fame} → {fame + 2}" in correct_its_fame(rajas, 2).read()


def test_an_objection_to_a_card_that_was_carried_out_says_what_to_put_back():
    rajas = Screens("rajas").advance(2).press("back").choose("Done").press("down draw")
    assert "Take its worker back from the space: Mixed market." in rajas.read()
    assert Screens("rajas").advance().press("down draw").name == "card"


def test_a_set_up_list_resumes_on_its_page():
    rajas = Screens("rajas")
    third = rajas.press("draw draw").text
    assert "More 3/" in third
    assert rajas.restart().text == third


def test_a_script_gets_the_same_topic_and_sentences_on_every_board():
    reports = [Screens("rajas", size=size).advance().report for size in PANEL_SIZES]
    assert {(each["topic"], *each["spoken"]) for each in reports} == {
        (
            "place",
            "Mixed market: Worker 1 of 3.",
            "Place its worker on the market for different goods.",
            "The box goes on if the space is free.",
            "If that is not so, choose: It is taken.",
            "Then take your turn.",
        )
    }


def test_undo_says_what_to_put_back_and_the_same_input_gives_the_same_roll(screens):
    rolled = screens.press("draw").text
    assert "Move the marker back." in screens.press("back").text
    assert screens.report["status"] == {"score": 0}
    assert screens.press("draw draw").text == rolled


def test_undo_goes_back_across_reshuffles_and_restarts():
    rajas = Screens("rajas")
    opening = rajas.report
    last = rajas.advance(60).report
    rajas.restart().press("back " * 60).restart()
    assert rajas.report == opening
    assert rajas.advance(60).report == last


def test_back_at_the_first_card_points_to_the_menu(screens):
    assert "Hold BACK" in screens.press("back").text


def test_the_menu_holds_all_that_it_promises():
    assert Screens("rajas").advance().press("menu").replies == [
        "Why?", "Status", "Cards left", "Correct a value", "Check the table", "Print",
        "Print the table", "History", "Rules", "Auto-print", "Settings", "Leave game",
        "My markers met", "Its boat passed the bridge",
    ]  # fmt: skip


def test_why_status_and_history_show_live_values(screens):
    score = screens.press("draw").report["status"]["score"]
    assert f"The die showed {score}." in screens.press("menu").choose("Why?").text
    assert f"Score {score}" in screens.press("back").choose("Status").text
    assert screens.press("back").choose("History").replies == [f"1 Rolled {score}", "0 Stake"]
    assert "You chose: One" in screens.choose("0 Stake").text
    assert f"Rolled {score}" in screens.press("menu").text


def test_a_correction_is_one_step_that_can_be_undone(screens):
    score = screens.press("draw").report["status"]["score"]
    screens.press("menu").choose("Correct a value", "Score").press("up up draw")
    assert f"Score: {score} → {score + 2}" in screens.text
    assert screens.press("back").report["status"] == {"score": score}


def test_an_event_in_mid_question_says_that_the_move_was_taken_back(screens):
    text = screens.press("menu").choose("bonus").read()
    assert "starts again" in text
    assert "Take the stake back." in text
    assert "Sure?" in screens.press("draw").text


@pytest.mark.parametrize(
    ("event", "keys", "answer"),
    [
        ("pick", "draw", "b"),
        ("pick", "down down draw", "a"),
        ("tick", "draw", "['a']"),
        ("tick", "up draw down down draw up draw", "['c']"),
        ("dice", "down down draw up up draw", "['b']"),
        ("numbers", "up draw draw", "[30, 0]"),
        ("numbers", "draw up back down down down draw draw", "[40, 1]"),
        ("tens", "up up draw down draw", "[19]"),
        ("tens", "draw up back up draw draw", "[11]"),
        ("vote", "draw up", "aye"),
        ("vote", "draw down", "nay"),
        ("vote", "draw draw", "pass"),
    ],
)
def test_each_kind_of_prompt_is_answered_on_four_keys(screens, event, keys, answer):
    screens.press("draw menu").choose(event).press(keys)
    assert heard(screens) == [answer]


@pytest.mark.parametrize("keys", ["back", "menu back", "up back"])
def test_a_secret_is_covered_whenever_it_is_come_back_to(screens, keys):
    assert "Hush" in screens.press("draw menu").choose("vote").press("draw").text
    assert screens.press(keys).name == "cover"
    assert screens.press("draw").restart().name == "cover"


def test_a_secret_stays_out_of_history_and_off_paper(screens):
    screens.session.preferences[AUTO_PRINT] = EVERY_CARD
    screens.press("draw menu").choose("vote").press("draw print up")
    told = [(entry.reply, entry.card.text) for entry in screens.play.history()]
    told += [printout.prompt.headline for printout in screens.printed]
    assert "Pass to Ann" in str(told)
    assert "Hush" not in str(told)
    assert "Aye" not in str(told)


def test_a_timer_counts_down_and_its_end_is_an_input(screens):
    timed = screens.press("draw menu").choose("timed").navigator.screen
    screens.do(lambda: timed.count_down(1))
    assert "1:29 left" in screens.text
    screens.do(lambda: timed.count_down(89))
    assert heard(screens.restart()) == ["done"]


@pytest.mark.parametrize(
    ("setting", "printed"),
    [
        (None, ["A", "B", "Won"]),
        (ON_REQUEST, ["A", "B"]),
        (EVERY_CARD, ["Rolled", "Fold", "A", "B", "Won"]),
    ],
)
def test_what_prints_by_itself(screens, setting, printed):
    screens.session.preferences[AUTO_PRINT] = setting
    screens.press("draw menu").choose("slips").press("menu").choose("win")
    screens.restart().press("back").restart()
    assert [printout.prompt.headline.split()[0] for printout in screens.printed] == printed


def test_a_bug_is_rolled_back_and_leaves_the_game_playable(screens, bugs):
    before = screens.press("draw").report
    assert screens.press("menu").choose("crash").name == "error"
    assert [type(bug) for bug in bugs] == [ZeroDivisionError]
    assert screens.choose("Back to the game").report == before | {"sounds": ["trouble"]}


def test_a_finished_game_stays_on_show_and_can_be_reopened(screens):
    screens.press("draw menu").choose("win")
    assert screens.restart().report["over"]
    assert not screens.press("back").report["over"]
    assert "Continue" in screens.press("menu").choose("Leave game").replies


def test_the_way_back_to_an_interrupted_move_is_not_called_next(screens):
    screens.press("draw menu").choose("bonus").press("menu").choose("slips").choose("Done")
    assert "Sure?" in screens.choose("Go on").text


def correct_its_fame(rajas, by):
    return rajas.press("menu").choose("Correct a value", "Its fame").press("up " * by + "draw")


def test_a_correction_in_mid_question_gives_the_value_that_was_asked_for():
    rajas = Screens("rajas").advance().choose("My markers met")
    fame = rajas.report["status"]["fame"]
    assert f"Its fame 0 → {fame + 2} +2 corrected" in correct_its_fame(rajas, 2).restart().text
    assert rajas.report["status"]["fame"] == fame + 2


def test_a_card_that_depended_on_a_corrected_value_is_worked_out_again_unless_it_is_kept():
    rajas = Screens("rajas").advance(4)
    assert "Its fame 0 → 4" in rajas.text
    notice = correct_its_fame(rajas, 11).read()
    assert "It no longer says: Move its fame from 0 to 4." in notice
    assert "back to" not in notice
    assert "Give it the worker from fame space 15." in rajas.press("draw").read()
    assert "Put its new worker back" in rajas.restart().choose("Keep the earlier card").text
    assert "Its fame 0 → 15 +11 corrected" in rajas.press("draw").text
    assert (rajas.report["status"]["fame"], rajas.report["status"]["workers"]) == (15, 3)


def test_a_correction_that_only_moves_its_own_marker_shows_on_the_card():
    rajas = correct_its_fame(Screens("rajas").advance(4), 1)
    assert "Corrected Its fame: 4 → 5 You now go back" in rajas.read()
    assert "Its fame 0 → 5 +1 corrected" in rajas.press("draw").text
    assert rajas.report["status"]["fame"] == 5


def test_undoing_such_a_correction_puts_back_only_the_difference():
    rajas = correct_its_fame(Screens("rajas").advance(4), 11).press("back")
    assert rajas.navigator.screen.dialog.prompt.text[1:] == [
        "Put its new worker\nback on fame space 15.",
        "Its fame: back to 4.",
        "The earlier card comes back. Skip what is done already.",
    ]


def test_history_marks_a_card_that_an_objection_replaced():
    history = Screens("rajas").advance().choose("It is taken").advance().play.history()
    assert [entry.was_replaced for entry in history] == [False, False, True, False]
