"""The stand-in cards, and what an owner is told about a mistake in the data files."""

from itertools import permutations

import pytest

from games.engine.codec import decode
from games.engine.data import built_in_data
from games.engine.schema import DataError
from games.fully_automated import GAME
from games.fully_automated.components import CONTRACT, LASTING, LIGHTNING, OFFERS
from games.fully_automated.player.workers import Workers
from simulator.testing import SetPosition
from tests.games.fully_automated.positions import until
from tests.games.fully_automated.win_rates import NeverStrike, win_rate


def test_2_there_are_18_events_of_all_four_kinds_and_10_contract_cards():
    decks = decode(GAME.data_type, built_in_data(GAME)).decks
    assert (len(decks.events), len(decks.contracts)) == (18, 10)
    effects = {event.effect for event in decks.events}
    assert all(effects & set(kind) for kind in (LIGHTNING, CONTRACT, LASTING))
    assert any(event.robot for event in decks.events)


def stops_the_vote(event):
    return event.effect == "ban" or (event.effect == "lockout" and event.amount == OFFERS)


def test_the_deck_repossesses_nothing_and_stops_two_votes_at_most():
    events = decode(GAME.data_type, built_in_data(GAME)).decks.events
    assert "repossess" not in {event.effect for event in events}
    assert sum(event.rounds for event in events if stops_the_vote(event)) <= 2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_order_of_events_loses_the_game_before_its_first_vote(players):
    events = decode(GAME.data_type, built_in_data(GAME)).decks.events
    stops = [card for card, event in enumerate(events) if stops_the_vote(event)]
    others = [card for card in range(len(events)) if card not in stops]
    for opening in (first for count in range(3) for first in permutations(stops, count)):
        for card in others:
            game = SetPosition(GAME, [f"players={players}"], seed=card)
            game.state.automa.events.pile[: len(opening) + 1] = [*opening, card]
            assert until(game, "show of hands").state.round == len(opening) + 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_cooperating_wins_about_half_and_never_striking_loses(players, long_run):
    assert 0.35 <= win_rate(Workers, players, 2000 if long_run else 150) <= 0.65
    assert win_rate(NeverStrike, players, 2000 if long_run else 20) == 0


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("decks events 0 effect", "bonus", r"events\[1\].effect must be one of coins"),
        ("decks events 0 amount", 40, "amount of coins must be from -9 to 9"),
        ("decks events 1 amount", 1, "stress takes no amount"),
        ("decks events 0 rounds", 2, "only these effects last"),
        ("decks events 0 title", "", "title must be 1 to 20 characters"),
        ("decks events", [], "at least one event"),
        ("decks contracts 1 offers", [], r"contracts\[2\]: a contract card has 4 offers"),
        ("decks contracts 0 offers 0 wage", -1, "wage must be from 0 to 9"),
        ("seating names 1", "Ada", "all different"),
        ("seating names 1", "Bartholomew", "a name must be 1 to 8 characters"),
        ("seating players 5 roles worker", 2, "players.5 needs roles that add up to 5"),
        ("seating players 5 roles boss", 1, "boss = 2"),
        ("seating players 6 worker_coins", [1], "players.6 needs 4 worker_coins"),
    ],
)
def test_a_mistake_in_the_data_is_named(path, value, message):
    data = place = built_in_data(GAME)
    *keys, last = path.split()
    for key in keys:
        place = place[int(key) if isinstance(place, list) else key]
    place[int(last) if isinstance(place, list) else last] = value
    with pytest.raises(DataError, match=message):
        decode(GAME.data_type, data)
