"""A night that the box's own buzzer conducts."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from firmware.library.library import Library
from firmware.menus.build import build_navigator
from firmware.panel.layout.panels import panel_for
from firmware.play.session import Session
from firmware.store import Store
from games.kit import Card
from hal.protocols import Key
from tests.support import toy

CARDS = [
    Card(headline="Ready"),
    Card(headline="Shut", sound="sleep", timer=9),
    Card(headline="Open", sound="wake", timer=9),
]


@pytest.mark.parametrize("by_a_phone", [True, False])
def test_it_is_never_broken_off_in_silence(by_a_phone):
    session = Session(store := Store({}), Library())
    buzzer = SimpleNamespace(play=lambda notes: None)
    navigator = build_navigator(store, session, panel_for(128, 64), buzzer=buzzer)
    game = replace(toy.GAME, next_move=lambda table: Card(headline="Night", conducted=CARDS))
    navigator.do(lambda: session.start(game, {}))
    navigator.press(Key.DRAW)
    if by_a_phone:
        navigator.do(lambda: session.answer(session.view_id, 0))
    else:
        navigator.press(Key.BACK)
    assert list(navigator.sound.played) == ["sleep", "wake"]
