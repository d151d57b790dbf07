"""Keys are pressed with nothing in between: a look at the game could hide a fault."""

import pytest

from firmware.paper.printing import AUTO_PRINT, EVERY_CARD
from games import BUILT_IN
from games.kit import Order
from games.kit.parts import has_orders
from simulator.testing import Screens
from tests.support import toy
from tests.support.games import box_on


def on_show(screens):
    return screens.navigator.screen.dialog.prompt.text[1:]


def test_three_backs_take_three_workers_back():
    rajas = Screens("rajas", seed=1).advance(3)
    for space in "Harbour", "Raja Man Singh", "Mixed market":
        assert space in rajas.press("back").text


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_run_of_backs_says_all_that_there_is_to_put_back(name):
    screens = Screens(name)
    owed = [screens.advance().play.run.prompt.put_back for _ in range(15)]
    assert any(owed)
    screens.press("print")  # so that all of the last card has been told
    unread = []
    for put_back in reversed(owed):
        dialog = screens.press("back").navigator.screen.dialog
        lines = dialog.prompt.lines if screens.name == "undone" else []
        assert [line.words for line in lines if isinstance(line, Order)] == unread + put_back
        assert any("Several steps" in line for line in lines) == bool(unread)
        unread = unread + put_back if has_orders(lines[dialog.lines_shown :]) else []


@pytest.mark.parametrize("name", BUILT_IN)
def test_redo_returns_any_number_of_steps_and_prints_nothing(name):
    screens = Screens(name)
    screens.session.preferences[AUTO_PRINT] = EVERY_CARD
    cards = [on_show(screens.advance()) for _ in range(12)]
    last, printed = screens.report, len(screens.printed)
    screens.press("back " * 12)
    for card in cards:
        assert on_show(screens.press("menu").choose("Redo")) == card
    assert (screens.restart().report, len(screens.printed)) == (last, printed)
    assert "Redo" not in screens.press("menu").replies


def test_another_input_ends_redo_even_if_it_is_the_same_one():
    screens = Screens("rajas").advance(4).press("back back back").advance()
    assert "Redo" not in screens.press("menu").replies
    assert len(screens.play.history()) == 3


def test_redo_outlasts_a_power_cut(tmp_path):
    with box_on(tmp_path, "rajas") as screens:
        before = screens.advance(3).report
        screens.press("back")
    with box_on(tmp_path) as screens:
        assert screens.press("menu").choose("Redo").restart().report == before


def test_redoing_the_end_records_the_result_again():
    screens = Screens(toy.GAME).press("draw menu").choose("win").press("back")
    assert screens.session.records.results() == []
    assert screens.press("menu").choose("Redo").report["over"]
    assert [saved.outcome for saved in screens.session.records.results()] == ["won"]


def test_redoing_an_event_in_mid_question_says_what_that_took_back():
    screens = Screens(toy.GAME).press("menu").choose("bonus").press("back menu").choose("Redo")
    assert "Take the stake back." in screens.text
