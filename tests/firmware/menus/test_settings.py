"""The self-tests and the way to shut down."""

import pytest

from simulator.testing import PANEL_SIZES, Screens, assert_readable


@pytest.mark.parametrize("size", PANEL_SIZES)
def test_the_tests_and_the_farewell_fit_every_panel(size):
    screens = Screens(size=size, power_off=lambda: None)
    screens.choose("Settings", "Test the box", "Key test").press("print back")
    assert_readable(screens.navigator.frame, size)
    screens.press("back").choose("Screen test")
    assert_readable(screens.navigator.frame, size)
    screens.restart()
    for _ in range(2):
        screens.choose("Shut down")
        assert_readable(screens.navigator.frame, size)
        assert screens.navigator.screen.dialog.on_last_page


def test_the_key_test_counts_every_key_and_leaves_on_back_twice():
    screens = Screens().choose("Settings", "Test the box", "Key test")
    screens.press("back draw draw up menu print down down down back")
    assert "DRAW 2 UP 1 DOWN 3 BACK 2 MENU 1 PRINT 1" in screens.text
    assert screens.printed == []
    assert "Key test" in screens.press("back").replies


def test_the_test_print():
    screens = Screens().choose("Settings", "Test the box", "Test print")
    assert [printout.prompt.headline for printout in screens.printed] == ["Test print"]
    assert (
        "No printer" in Screens(printer=None).choose("Settings", "Test the box", "Test print").text
    )


def test_no_run_of_draw_presses_shuts_down():
    requests = []
    screens = Screens("rajas", power_off=lambda: requests.append("off"))
    screens.press("menu").choose("Shut down").press("draw")
    assert (requests, screens.name) == ([], "card")


def test_once_switched_off_no_key_does_anything_and_the_game_resumes():
    requests = []
    screens = Screens("rajas", power_off=lambda: requests.append("off")).advance(2)
    before = screens.report
    farewell = screens.press("menu").choose("Shut down", "Shut down").text
    assert "Switched off" in farewell
    assert screens.press("draw back menu up down print").text == farewell
    assert (requests, screens.restart().report) == (["off"], before)


def test_a_box_with_no_power_switch_offers_none():
    assert "Shut down" not in Screens().replies


@pytest.mark.parametrize("size", PANEL_SIZES)
def test_large_type_enlarges_the_orders_of_the_card_on_show(size):
    def height_of_the_order():
        marks = screens.navigator.frame.marks
        return next(
            mark.font.capitals for mark in marks if getattr(mark, "text", "").startswith("Set up")
        )

    screens = Screens("rajas", size=size)
    usual = height_of_the_order()
    screens.press("menu").choose("Settings", "Large type", "On").press("menu")
    assert height_of_the_order() >= usual + 2
