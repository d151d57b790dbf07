"""No order of presses may break a game, and looking, undo and resume must be exact."""

import random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from games import BUILT_IN
from hal.protocols import Key
from tests.support.screens import PANEL_SIZES, Screens, assert_readable, setups

WEIGHTS = {Key.DRAW: 50, Key.DOWN: 22, Key.UP: 12, Key.BACK: 7, Key.MENU: 7, Key.PRINT: 2}
PRESSES_PER_SITTING = 500


@pytest.mark.parametrize("name", BUILT_IN)
def test_random_presses_meet_no_error_or_dead_end(name, long_run):
    for seed in range((100_000 if long_run else 3_000) // PRESSES_PER_SITTING):
        dice = random.Random(seed)
        options, size = dice.choice(setups(name)), PANEL_SIZES[seed % len(PANEL_SIZES)]
        screens = Screens(name, *options, seed=seed, size=size)
        for key in dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=PRESSES_PER_SITTING):
            if screens.name == "home" and dice.random() < 0.9:
                waiting = [game for game in screens.box.store.games("playing") if game.name == name]
                if not waiting:
                    screens = Screens(name, *options, seed=dice.randrange(9999), size=size)
            screens.navigator.press(key)
            assert screens.name != "error", screens.text
            assert screens.replies
            assert_readable(screens.navigator.frame, size)


def snapshot(screens):
    run = screens.play.run
    return (
        screens.play.step,
        run.prompt.headline,
        list(run.prompt.lines),
        run.setup.snapshot(run.table),
    )


@pytest.mark.parametrize("name", BUILT_IN)
def test_undo_resume_and_looking_are_exact(name):
    class Sitting(RuleBasedStateMachine):
        @initialize(seed=st.integers(0, 99), options=st.sampled_from(setups(name)))
        def start(self, seed, options):
            self.screens = Screens(name, *options, seed=seed)
            self.trail = [snapshot(self.screens)]

        def take_step(self, moves):
            self.screens.press("down " * moves + "draw")
            if self.screens.play.step < len(self.trail):
                self.screens.restart().advance()

        @precondition(lambda self: not self.screens.play.saved.outcome)
        @rule(moves=st.lists(st.sampled_from([0, 0, 0, 1, 2]), min_size=1, max_size=8))
        def play_on(self, moves):
            for count in moves:
                if not self.screens.restart().play.saved.outcome:
                    self.take_step(count)
                    assert self.screens.play.step == len(self.trail)
                    self.trail.append(snapshot(self.screens))

        @precondition(lambda self: len(self.trail) > 1)
        @rule()
        def undo(self):
            self.screens.restart().press("back")
            self.trail.pop()
            assert snapshot(self.screens) == self.trail[-1]

        @rule()
        def resume(self):
            assert snapshot(self.screens.restart()) == self.trail[-1]

        @rule(entry=st.sampled_from(["Why?", "Status", "History", "Rules", "Print"]))
        def look(self, entry):
            self.screens.restart().press("menu").choose(entry).read()
            assert snapshot(self.screens) == self.trail[-1]

    run_state_machine_as_test(Sitting, settings=settings(max_examples=12, stateful_step_count=25))
