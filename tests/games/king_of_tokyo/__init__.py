from collections import Counter

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.state import deck

SETUPS = [
    [],
    ["monsters=human,expert", "dice=box", "variant=on", "market=real"],
    ["monsters=human,classic,human,expert,classic", "first=seat"],
    ["monsters=classic,expert", "cards=off"],
    ["monsters=human,veteran,classic", "market_slip=on"],
    ["monsters=human,classic,expert", "mode=light"],
    ["monsters=human,veteran", "mode=light"],
]
OPEN_ON_WHAT_THE_BOX_HOLDS = {"dials", "adjust", "keep"}
"""Dials as last known, and the dice that were kept from the roll before."""
PRESS_BUDGETS = [([], "presses_per_round", 16), (["mode=light"], "presses_per_round", 8.2)]
"""Just above what is measured. The ceilings to aim for are 13 and 7.5."""


def check_invariants(table):
    state, context = table.state, context_for(table)
    owned = [card for me in state.monsters for card in me.cards]
    everywhere = [*deck(table), *owned, *state.market, *state.discards, state.top]
    copies = {card: face.copies for card, face in table.data.cards.items()}
    assert Counter(filter(None, everywhere)) == copies

    places = [me.place for me in state.monsters]
    assert places.count("city") <= 1
    assert places.count("bay") <= (len(state.living) >= 5)
    for me in state.monsters:
        assert 0 <= me.health <= context.top_health(me) <= 12
        assert min(me.points, me.energy, me.poison, me.shrink) >= 0
        assert me.alive or not (me.cards or me.energy or me.in_tokyo)
        assert not me.mimics or ("mimic" in me.cards and me.mimics in owned)
        assert set(me.charges) == {power.held_as for power in context.powers(me) if power.charges}
