import json

from games.king_of_tokyo import GAME
from simulator.testing import SetPosition


def test_a_state_of_the_first_release_loses_health_past_12():
    run = SetPosition(GAME).run
    _, state, *rest = json.loads(run.position.start)
    state["monsters"][0] |= {"health": 14, "top_health": 14}
    me = run.setup.restore(json.dumps([0, state, *rest])).state.monsters[0]
    assert (me.health, me.top_health) == (12, 12)
