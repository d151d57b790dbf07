SETUPS = [[], ["level=easy"], ["level=hard"], ["navaratnas=on"], ["mogul=blocks"]]
PRESS_BUDGETS = [([], "presses_per_round", 8.3)]
"""The aim is 7.5. The harbour and the rewards on the tracks each need a second page."""


def check_invariants(table):
    state = table.state
    assert sorted(state.deck.pile + state.deck.discards) == list(range(1, 13))
    assert 0 <= state.unplaced <= state.workers <= (6 if table.options["navaratnas"] == "on" else 5)
    assert len(set(state.own_spaces)) == len(state.own_spaces)
    assert not set(state.own_spaces) & set(state.taken_spaces)
