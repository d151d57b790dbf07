from dataclasses import replace

import pytest

from games.engine.position import NewerSaveError
from games.engine.runner import Run
from simulator.testing import SetPosition
from tests.support import toy


@pytest.fixture
def game():
    return SetPosition(toy.GAME).stack("die", 3, 1)


def test_a_position_replays_to_the_same_card(game):
    game.reply("Ten")
    again = Run(game.setup, game.run.position)
    assert (again.prompt.headline, again.table.state.score) == ("Rolled 4", 40)


def test_an_objection_reruns_the_move_and_keeps_earlier_answers(game):
    game.reply("Ten", "Cocked")
    assert (game.prompt.headline, game.state.score) == ("Rolled 0", 0)
    assert game.table.records == [{"rule": "roll", "die": 0}]
    assert game.draw().reply("One").prompt.headline == "Rolled 4"


def test_an_event_in_mid_question_lets_the_move_restart_afterwards(game):
    game.reply("One", "Bonus").correct("score", 7).event("slips")
    assert game.draw().prompt.headline == "Sure?"
    assert game.draw().state.score == 107
    assert game.draw().prompt.headline == "Stake"


def test_an_interrupted_event_that_is_chosen_again_happens_once(game):
    game.event("bonus").event("slips").event("bonus").draw()
    assert game.draw().prompt.headline == "Stake"


def test_an_older_state_is_migrated_once(game):
    def double(state):
        state["score"] *= 2

    saved = game.reply("One").draw().run.position
    later = SetPosition(replace(toy.GAME, migrations=[double])).setup
    table = later.restore(saved.start)
    assert table.state.score == 8
    assert later.restore(later.snapshot(table)).state.score == 8
    with pytest.raises(NewerSaveError):
        game.setup.restore(later.snapshot(table))
