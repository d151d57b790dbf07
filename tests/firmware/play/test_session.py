"""A game in play, as any client meets it."""

from dataclasses import dataclass, field, replace
from enum import Enum

import pytest

from firmware.errors import UserError
from firmware.library.library import Library
from firmware.play.playthrough import UnsavableStateError
from firmware.play.session import Session, StaleViewError
from firmware.store import Store
from games.kit import Card, Choice, Stat
from simulator.testing import Screens
from simulator.testing.rewording import reworded
from tests.support import toy


@pytest.fixture
def session():
    session = Session(Store.open(None), Library())
    session.start(toy.GAME, {}, 1)
    return session


def test_an_answer_to_an_earlier_view_changes_nothing(session):
    view = session.view()
    session.answer(view.id, 0)
    with pytest.raises(StaleViewError):
        session.answer(view.id, 0)
    assert session.playing.step == 1


@pytest.mark.parametrize(
    "wrong",
    [
        *(lambda s, answer=answer: s.answer(s.view_id, answer) for answer in (2, -1, True, [0])),
        lambda s: s.raise_event(s.view_id, "no such event"),
        lambda s: s.correct(s.view_id, "score", 1000),
    ],
)
def test_an_input_is_checked(session, wrong):
    with pytest.raises(UserError):
        wrong(session)
    assert session.playing.step == 0


def test_the_screens_follow_another_client_even_from_a_menu():
    screens = Screens(toy.GAME).press("menu")
    screens.do(lambda: screens.session.answer(screens.session.view_id, 0))
    assert "Rolled" in screens.text


def test_looking_writes_nothing():
    screens = Screens("rajas").advance(3).press("back draw")
    writes = screens.store.writes
    for entry in "Why?", "Status", "History", "Rules":
        assert screens.restart().press("menu").choose(entry).report
    assert screens.store.writes == writes


def test_a_reworded_release_keeps_an_objection_and_says_nothing():
    screens = Screens("rajas").advance(2)
    before = screens.press("down draw").report
    assert screens.play.run.position.objections
    screens.library = Library(games=[reworded(screens.play.game)])
    assert screens.restart().name == "card"
    assert screens.report["status"] == before["status"]


class Mood(Enum):
    CALM = 1
    CROSS = 2


@dataclass(slots=True)
class Pawn:
    at: tuple[int, int] = (0, 0)
    moods: dict[Mood, Mood] = field(default_factory=lambda: {Mood.CALM: Mood.CROSS})
    steps: int = 0


def plug_in(move=lambda table: Card(headline="On")):
    corners = [Choice("Near", (0, 0)), Choice("Far", (7, 7))]
    return replace(
        toy.GAME,
        state_type=Pawn,
        new_state=lambda options, data, rng: Pawn(),
        next_move=move,
        events=lambda table: [],
        status=lambda table: [Stat.of(table.state, "at", "Corner", corners)],
    )


def test_enums_slots_and_tuples_are_saved_and_corrected():
    screens = Screens(plug_in()).press("menu").choose("Correct a value", "Corner", "Far")
    assert screens.advance().restart().play.run.table.state == Pawn(at=(7, 7))


@pytest.mark.parametrize(
    ("value", "cause"), [(0.5, "steps must be a whole number"), ({1}, "steps: a set cannot")]
)
def test_a_state_that_cannot_be_read_back_fails_at_the_press_that_made_it(value, cause):
    def move(table):
        yield from Card(headline="Ready?")
        table.state.steps = value
        return Card(headline="Done")

    session = Session(Store.open(None), Library())
    session.start(plug_in(move), {})
    with pytest.raises(UnsavableStateError, match=cause):
        session.answer(session.view_id, 0)
    assert (session.playing.step, session.view().prompt.headline) == (0, "Ready?")
