"""The cards say what a newcomer would otherwise have to guess."""

import pytest

from games.king_of_tokyo import GAME
from games.kit.words import shortest
from tests.games.king_of_tokyo.tables import ai, duel, person, position

MARKET = ["tank", "rapid-healing", "jets"]


def mine(*cards, **values):
    return position(person(*cards, **values), ai(place="city"), market=MARKET)


def rows(game):
    return {stat.label for stat in GAME.status(game.table) if not stat.scripts_only}


def test_the_dice_form_names_the_cards_and_what_the_box_adds():
    text = mine("wings").draw().text
    assert "The box adds Tokyo's ★" in text
    assert "On sale: Tank" in text
    assert "You hold Wings." in text


def test_a_refused_entry_keeps_its_numbers():
    game = mine().enters(claws=4, energy=3).draw()
    assert [field.value for field in game.prompt.fields] == [4, 3, 0, 0]


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ({"place": "city", "health": 5}, "Hearts do not heal in Tokyo."),
        ({}, "You are at full health."),
        ({"health": 8}, "+2 from dice (up to 10♥)"),
    ],
)
def test_hearts_that_do_nothing_are_explained(values, told):
    assert told in position(person(**values), ai()).enters(hearts=3).text


def test_a_card_that_is_too_dear_is_marked_and_refused_apart_from_the_list():
    game = mine(energy=4).enters().draw()
    assert [choice.icon for choice in game.prompt.choices[1:4]] == ["cart", "cart", "lock"]
    assert "Jets costs 5⚡." in game.reply("Jets\t5⚡").text
    assert game.draw().prompt.headline == "Buy a card?\tYou have 4⚡"


def test_a_purchase_says_what_the_card_does_how_it_is_used_and_where_it_returns():
    game = mine(energy=5, health=9).enters().draw().reply("Rapid Healing\tbuy 3⚡")
    assert shortest(game.prompt.lines[0].words).startswith("You buy Rapid Healing. Its owner may")
    assert "Rapid Healing: Choose it between turns" in game.text
    assert "The box puts Rapid Healing back on sale." in game.prompt.put_back
    assert game.reply("I use Rapid Healing")[0].health == 10


def test_the_market_can_be_read_with_no_energy():
    game = mine().enters()
    before = game.state.copy()
    assert "Jets (5⚡): Yielding Tokyo" in game.reply("Read the cards on sale").text
    assert game.state == before


def test_an_ai_with_nothing_left_to_do_names_the_market():
    game = position(ai(), person(place="city"), market=MARKET).rolls("11223A")
    assert "Giga buys nothing. Still on sale: Tank" in game.reply("Stay in Tokyo").text


def test_a_knock_out_leaves_the_boxs_cards_unmentioned():
    game = duel(rival=person("gourmet", place="city", health=1)).rolls("11223A")
    assert "Gourmet" not in game.text
    assert game.state.discards == ["gourmet"]


def test_psychic_probe_says_who_rolls_and_what_it_risks():
    text = position(ai(), person("psychic-probe", place="city")).rolls("11223A").text
    assert "The box can re-roll one of Giga's dice. If that gives a heart, you lose" in text


def test_status_shows_a_zero_only_once_its_card_is_in_play():
    assert not {"Dice lost to Freeze Time", "Your poison"} & rows(mine())
    assert {"Dice lost to Freeze Time", "Energy left on Battery Monster"} <= rows(
        mine("freeze-time", "battery-monster")
    )
