"""Options, data files, the real market's picker, and putting things right."""

import copy

import pytest

from firmware.errors import UserError
from firmware.library.options import parse_options
from firmware.panel.dialogs.lists import PickDialog
from firmware.panel.layout.panels import FrameContext, panel_for
from games.engine.codec import decode
from games.engine.data import built_in_data
from games.engine.schema import DataError
from games.king_of_tokyo import GAME
from games.king_of_tokyo.components import LONGEST_CARD_NAME
from games.king_of_tokyo.powers import POWERS
from games.king_of_tokyo.rules.market import Market
from games.king_of_tokyo.rules.picker import pick_card
from games.king_of_tokyo.turn.shopping import market_list
from games.king_of_tokyo.wording import market
from simulator.testing import PANEL_SIZES, assert_readable
from tests.games.king_of_tokyo import check_invariants
from tests.games.king_of_tokyo.tables import Tokyo, ai, duel, person, position


def test_monsters_fill_the_seats():
    assert parse_options(GAME, ["monsters= Human, EXPERT"])["monsters"] == "human,expert"


@pytest.mark.parametrize(
    ("text", "problem"),
    [("human", "2 to 6 seats"), ("human," * 6 + "human", "2 to 6"), ("human,robot", "not 'robot'")],
)
def test_a_bad_line_up_is_explained(text, problem):
    with pytest.raises(UserError, match=problem):
        parse_options(GAME, [f"monsters={text}"])


def test_the_line_up_is_asked_on_the_device():
    flow = GAME.options[0].ask("human,classic")
    next(flow)
    assert len(flow.send(3).fields) == 3
    with pytest.raises(StopIteration, match="expert,human,classic"):
        flow.send([3, 0, 1])


@pytest.mark.parametrize(
    ("file", "key", "value", "problem"),
    [
        ("cards", "jets", {"name": "Jets", "cost": 0}, "cards.jets: cost must be"),
        ("cards", "jets", {"name": "Jets", "cost": 5, "copies": 3}, "copies must be"),
        ("cards", "jets", {"name": "", "cost": 5}, "a name needs"),
        ("cards", "army", {"name": "Army", "cost": 5}, "knows no effect"),
        ("monsters", "names", ["A"] * 6, "6 different names"),
    ],
)
def test_bad_data_is_explained(file, key, value, problem):
    data = copy.deepcopy(built_in_data(GAME))
    data[file][key] = value
    with pytest.raises(DataError, match=problem):
        decode(GAME.data_type, data)


def picks(table, among, path=()):
    """Every way through the picker, as the card and the presses to reach it."""
    flow, presses = pick_card(table, among, market.TOP_CARD), 0
    try:
        prompt = next(flow)
        for row in path:
            presses += min(row, len(prompt.choices) - row) + 1
            prompt = flow.send(prompt.value_of(row))
    except StopIteration as end:
        return [(end.value, presses)]
    return [
        each for row in range(len(prompt.choices)) for each in picks(table, among, (*path, row))
    ]


def test_the_picker_reaches_every_card_in_7_presses_however_many_are_left():
    table, cards = duel().table, list(POWERS)
    for count in range(1, len(cards) + 1):
        found = picks(table, cards[:count])
        assert sorted(card for card, _ in found) == sorted(cards[:count])
        assert max(presses for _, presses in found) <= 7


def test_a_real_market_asks_for_each_new_card():
    game = position(
        ai(energy=3), ai(place="city"), market=["corner-store"], options=["market=real"]
    )
    game.throws("E", "buy").rolls("112233")
    assert "Giga buys Corner Store for 3⚡. Discard Corner Store." in game.text
    assert "Turn up a card Name market card 1" in game.draw().text
    game.reply(0, 0, "Acid Attack")
    assert game.status["market"] == ["acid-attack"]


@pytest.mark.parametrize("size", PANEL_SIZES, ids=str)
def test_every_cards_effect_can_be_read_in_the_market_with_all_three_in_view(size):
    game = position(person(energy=12), ai())
    for card in POWERS:
        game.set(market=[card, "tank", "heal"])
        prompt = market_list(Market(game.context, game[0]))
        dialog = PickDialog(prompt)
        context = FrameContext(panel_for(*size), ("You\t10♥",))
        opening = " ".join(dialog.frame(context).text)
        name = game.data.cards[card].name
        if len(name) < LONGEST_CARD_NAME:  # the one longest name takes a row's room to spell out
            assert all(each in opening for each in (name[:4], "Tank", "Heal")), card
        for dialog.selected in range(4):
            assert_readable(dialog.frame(context), size)


def test_every_value_can_be_corrected():
    game = duel("smoke-cloud")
    values = {"health_1": 4, "points_2": 9, "energy_1": 7, "poison_2": 2, "shrink_1": 1}
    values |= {"city": 1, "turn": 2, "extra_turns_1": 1, "charges_1_smoke-cloud": 2}
    for key, value in values.items():
        game.correct(key, value)
    assert values.items() <= game.status.items()
    assert game[1].place == "outside"


def test_correcting_health_to_0_knocks_out_and_ends_the_game():
    game = duel("jets").correct("health_1", 0)
    check_invariants(game.table)
    assert game.draw().prompt.headline == "Meka wins"


def test_cards_can_be_corrected():
    game = position(person("jets"), ai(), market=["tank"])
    game.event("Correct the cards").reply("Your cards", "Drop Jets")
    game.event("Correct the cards").reply("Giga's cards", "Add a card", 0, 0, "Acid Attack")
    game.event("Correct the cards").reply("Market card 1", 0, 0, "Alien Origin")
    assert (game[0].cards, game[1].cards) == ([], ["acid-attack"])
    assert game.status["market"] == ["alien-origin"]
    check_invariants(game.table)


def test_the_status_corrects_the_cards_too():
    game = position(person("jets"), ai(), market=["tank"])
    game.correct("cards_1", ["jets", "mimic"]).correct("cards_2", ["smoke-cloud"])
    game.correct("mimics_1", "smoke-cloud").correct("cards_1", ["mimic"])
    game.correct("market_1", "jets")
    assert (game[0].cards, game[0].charges) == (["mimic"], {"mimic": 3})
    assert (game.status["market"], game.state.discards) == (["jets"], ["tank"])
    check_invariants(game.table)


@pytest.mark.parametrize(
    ("option", "order"),
    [
        ("market=box", "Use no real cards."),
        ("mode=light", "Shuffle the power cards"),
        ("market=real", "Shuffle the power cards"),
        ("cards=off", "Put the power cards away."),
    ],
)
def test_set_up_says_what_to_do_with_the_real_cards(option, order):
    assert order in Tokyo(GAME, [option]).text


def test_undo_says_where_the_dials_and_monsters_go_back_to():
    game = duel(rival=ai(place="city", health=4)).rolls("1122EA")
    assert game.prompt.put_back == [
        "Giga's points: back to 0.",
        "Take Giga back out of Tokyo. Put Meka back in Tokyo City.",
        "Meka's health: back to 4.",
        "Giga's energy: back to 0.",
    ]
