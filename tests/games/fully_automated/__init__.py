SETUPS = [
    [],
    ["players=2", "vote=secret", "thumbs=next-round", "gifts=on"],
    ["players=3", "cards=own", "boss-wins=at-once", "majority=living"],
    ["players=5", "timer=30"],
    ["players=6", "timer=60", "vote=secret"],
    ["players=7", "timer=120", "wrecking=on"],
    ["players=8", "timer=180"],
    ["players=9", "guards=unstressed"],
    ["players=10", "wrecking=on"],
]
# The aims are 11 and 24. Each gain and cost, who votes, and the night's steps take more.
PRESS_BUDGETS = [
    (["players=4"], "presses_per_round", 11.9),
    (["players=6"], "presses_per_round", 28),
]
OPEN_ON_WHAT_THE_BOX_HOLDS = "jobs", "name"


def check_invariants(table):
    state, automa = table.state, table.state.automa
    assert state.spare_robots >= 0
    assert min(automa.robots, *(min(seat.robots, seat.coins) for seat in state.seats)) >= 0
    assert len({seat.name for seat in state.seats}) == int(table.options["players"])
    if state.moderated:
        assert len(state.bosses) == (0 if state.phase == "setup" else 2)
        assert all(seat.role == "stachanov" for seat in state.seats if seat.revealed)
        assert not {state.delegate, state.treasurer} & {boss.number for boss in state.bosses}
        assert not any(seat.employer for seat in state.seats if not seat.alive)
    elif table.options["cards"] == "stand-in":
        assert len(automa.events.pile) == 18 - state.round
        assert sorted(automa.contracts.pile + automa.contracts.discards) == list(range(10))
