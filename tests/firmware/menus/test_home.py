from dataclasses import dataclass, replace

import pytest

from firmware.paper.printing import AUTO_PRINT, EVERY_CARD
from games.kit import Editor, Field, Numbers
from simulator.testing import Screens
from tests.support import toy

RAJAS = "New game", "Rajas of the Ganges"


@pytest.fixture
def home():
    return Screens()


def leave(screens):
    return screens.press("menu").choose("Leave game")


def test_a_new_box_has_nothing_to_continue(home):
    assert home.name == "home"
    assert "Continue" not in home.replies


def test_guided_set_up_can_step_back_and_is_remembered(home):
    home.choose(*RAJAS, "Set up and play", "Easy").press("back").choose("Hard", "On")
    chosen = home.play.saved.options
    assert (chosen["level"], chosen["navaratnas"]) == ("hard", "on")
    assert "Level: Hard" in leave(home).choose(*RAJAS).text
    assert home.choose("Same as last time", "Start new").play.saved.options == chosen


def test_more_options_reach_the_game(home):
    home.choose(
        *RAJAS, "More options", "Its Great Mogul", "It only blocks", "Done", "Set up and play"
    )
    assert home.press("draw draw").play.saved.options["mogul"] == "blocks"


def test_a_replaced_game_can_be_brought_back():
    screens = Screens("rajas").advance(5)
    before = screens.report
    leave(screens).choose(*RAJAS, "Same as last time", "Start new")
    assert "sets aside" in leave(screens).choose(*RAJAS, "Bring back last game").text
    assert screens.choose("Bring back").report == before
    assert leave(screens).choose("Continue").report == before


def test_games_of_different_titles_wait_side_by_side():
    rajas = Screens("rajas").advance(3)
    before = rajas.report
    both = leave(rajas.start(toy.GAME))
    assert both.choose("Continue").replies == ["Toy", "Rajas of the Ganges"]
    assert both.choose("Rajas of the Ganges").report == before


def test_printing_is_a_setting(home):
    home.choose("Settings", "Auto-print", "Every card")
    assert home.session.preferences[AUTO_PRINT] == EVERY_CARD


@dataclass
class Die:
    sides: int


@dataclass
class Data:
    die: Die | None = None


def test_entered_data_reaches_new_games_and_not_the_one_in_progress():
    def edit(data):
        [sides] = yield from Numbers(headline="Die", fields=[Field("Sides", 6, range(9))])
        return {"sides": sides}

    game = replace(toy.GAME, name="rajas", data_type=Data, editors=[Editor("My die", "die", edit)])
    screens = leave(Screens(game))
    screens.choose(*RAJAS, "My die").press("up draw draw back back")
    assert screens.choose("Continue").play.run.table.data == Data(None)
    leave(screens).choose(*RAJAS, "Set up and play", "Start new")
    assert screens.play.run.table.data == Data(Die(7))
