SETUPS = [[], ["difficulty=glory", "aides=one"], ["difficulty=attributes"]]
PRESS_BUDGETS = [([], "presses_per_round", 28.1)]
"""The aim is 24. A level of the Mountain, Draco's pass and the Reset each need another screen."""


def check_invariants(table):
    state = table.state
    assert sorted(state.deck.pile + state.deck.discards) == list(range(1, 9))
    assert sorted(state.face_up + [crest.space for crest in state.crests]) == [1, 2, 3, 4, 5]
    for crest in state.crests:
        assert crest.space not in state.taken.get(crest.location, ())
        assert 0 <= crest.wardens <= crest.space * (crest.location == "Mountain")
    if table.options["aides"] == "one":
        assert list(state.aides.values()).count("draco") <= 1
    if table.options["difficulty"] != "attributes":
        assert state.tracks == [1, 1, 1]
    assert 1 <= state.round <= 5
