from games.western_legends.board import CHARACTERS
from games.western_legends.cards import POKER_DECK, RANKS
from games.western_legends.options import OPTIONS

OTHER_READINGS = [f"{o.key}={o.choices[1].value}" for o in OPTIONS if not o.asked]
SETUPS = [
    [],
    *(
        [f"character={character}", reading, f"length={(15, 25, 15)[number % 3]}"]
        for number, (character, reading) in enumerate(zip(CHARACTERS, OTHER_READINGS, strict=True))
    ),
]
PRESS_BUDGETS = [([], "presses_per_round", 19.2)]
"""The aim is 11.5. The automa's turn takes two or three pages, the Man in Black has a card of
his own, and every fight asks who won."""


def check_invariants(table):
    state, items = table.state, table.data.items
    assert state.money in range(0, 121, 10)
    assert 0 <= state.nuggets <= 4
    assert 0 <= state.wounds <= 3
    assert {state.marshal, state.wanted} <= set(range(10))
    assert not (state.marshal and state.wanted)
    assert len(set(state.items)) == len(state.items)
    assert sum(items[item].kind == "misc" for item in state.items) <= 3
    assert set(state.upgraded) <= set(state.items)
    assert sum(story.discs for story in state.stories) <= 2
    assert sum(story.your_discs for story in state.stories) <= 2
    assert sorted(state.hand + state.poker.pile + state.poker.discards) == list(POKER_DECK)
    assert sorted(state.fight_cards) == list(RANKS)
    assert sorted(state.actions.pile + state.actions.discards) == list(range(1, 17))
    assert len(state.tokens + state.token_supply) == 18
    if table.records and not state.actions_left:
        assert len(state.hand) <= 5 - state.wounds
