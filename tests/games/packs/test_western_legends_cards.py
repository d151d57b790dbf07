"""The format is enough for real cards: these agree with the built-in game's own rules."""

import random
from itertools import product
from pathlib import Path

import pytest

from games.western_legends.board import Place
from tests.games.western_legends.positions import GRAVEL, after, west
from tests.support.packs import on_top, sit_down

PACK = Path(__file__).with_name("three_western_cards.toml")
COMPARED = "money", "nuggets", "lp", "wounds", "cards"
MONEY = range(0, 130, 10)
MISC_ITEMS = ["Provisions", "Whiskey"]


def assert_both_agree(card, rolls=(), items=0, **position):
    built_in = west(card, lp=0, items=["Revolver", *MISC_ITEMS[:items]], **position)
    built_in.stack("die", *rolls).draw()
    pack = on_top(sit_down(PACK), f"WL{card:02}")
    pack.state.counters.update(position, items=items)
    pack.stack("die gold", *rolls).draw()
    assert tuple(pack.status[key] for key in COMPARED) == after(built_in, *COMPARED)
    place = {
        Place.BANK: "Bank",
        Place.CLIFF_MINE: "Cliff Junction",
        Place.CABARET: "Cabaret",
        Place.STATION: "station",
        Place.DOCTOR: "Doctor",
        Place.MESITO_A: "It takes $10",
    }[after(built_in, "location")]
    assert place in pack.text


@pytest.mark.parametrize("nuggets", range(5))
def test_wl03_prospects_or_deposits(nuggets):
    for money in MONEY:
        rolls = [*random.Random(f"{nuggets} {money}").choices(range(6), k=8), *[GRAVEL] * 4]
        assert_both_agree(3, rolls, nuggets=nuggets, money=money)


def test_wl10_revels_or_ships_its_items():
    for money, items in product(MONEY, range(3)):
        assert_both_agree(10, items=items, money=money)


def test_wl13_sees_the_doctor_if_it_can_pay():
    for money, wounds in product((0, 10, 20, 120), range(4)):
        assert_both_agree(13, money=money, wounds=wounds)
