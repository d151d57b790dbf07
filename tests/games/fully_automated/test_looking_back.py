"""Once a moderated game is over, all its roles can be shown. Doing so changes nothing."""

from types import SimpleNamespace

import pytest

from firmware.phone.api import keeping
from simulator.testing import Screens

ALL_ROLES = "Show all roles"


@pytest.fixture
def screens():
    """On the last card of a game that a boss has lost."""
    screens = Screens("fully-automated", "players=5")
    while screens.play.run.prompt.topic != "rent":
        screens.advance()
    assert ALL_ROLES not in screens.press("menu").replies
    screens.press("menu").presser.give(screens.play.run.table.state.bosses[0].number)
    while not screens.play.run.result:
        screens.advance()
    return screens


def on_the_phone(screens):
    records = keeping.records(SimpleNamespace(session=screens.session), None)
    return records["titles"][0]["games"][0]["looks"]


@pytest.mark.parametrize("key", ["back", "draw draw"])
def test_the_last_card_shows_all_roles_and_comes_back(screens, key):
    step, results = screens.play.step, screens.session.records.results()
    assert screens.session.view().prompt.labels[:2] == ["Home", "Play again"]
    assert "Luddist" not in screens.text
    screens.printed.clear()
    screens.choose(ALL_ROLES)
    assert "Luddist" in " ".join(screens.session.view().prompt.text)
    assert screens.text.startswith("Who was who")
    assert screens.press(key).session.view().result
    assert (screens.play.step, screens.session.records.results()) == (step, results)
    assert not screens.printed


def test_the_roles_stay_under_records(screens):
    screens.do(screens.session.leave).choose("Records").press("draw draw draw")
    assert "Luddist" in screens.choose(ALL_ROLES).read()
    assert screens.session.current is None
    [look] = on_the_phone(screens)
    assert look["label"] == ALL_ROLES
    assert "Luddist" in str(look["pages"])


def test_records_do_not_give_away_the_roles_of_a_shuffle_that_is_in_play(screens):
    setup = screens.play.run.setup
    screens.session.start(setup.game, setup.options, setup.seed)
    assert on_the_phone(screens) == []
