"""The rules that only the players can keep must be shown, and all others must have a test."""

import re
from pathlib import Path

import pytest

from games.fully_automated import GAME
from tests.games.fully_automated.positions import moderated, until

SHOWN = {
    1: ("The game", "2 to 10 players, and takes 10 to 60 minutes"),
    8: ("Roles for 5 to 10", "Luddists never show theirs"),
    13: ("Coins for 5 to 10", "Anyone may hide coins, but wages and the fund stay in view"),
    32: ("script", "workers shut their eyes. Bosses pass notes, with or without coins"),
    33: ("script", "to bully someone, or not to strike"),
    34: ("script", "returns it or hides its coins"),
    35: ("script", "flips the named victim's token, or another's"),
    37: ("script", "bosses shut their eyes. Whoever has a note looks"),
    39: ("script", "Luddists look, and agree in silence"),
    40: ("script", "For 3 coins in all, paid to the bank, they may remove one blue robot"),
    41: ("payday", "may pay all, part or none of a promise, and need not show money"),
    43: ("Coins for 5 to 10", "Workers may give to the fund"),
    44: ("Coins for 5 to 10", "The union spends it, and the Delegate has the last word"),
    45: ("Coins for 5 to 10", "The Treasurer may steal from it"),
    46: ("payday", "Wages stay in view. Bribes and stolen coins may be hidden"),
    54: ("Coins for 5 to 10", "Bosses may break any promise"),
    55: ("The game", "Small change will do"),
    68: ("Strikes for 2 to 4", "Never talk about a strike"),
}


@pytest.mark.parametrize("rule", SHOWN)
def test_the_instruction_is_shown(rule):
    place, words = SHOWN[rule]
    pages = {page.headline: " ".join(page.lines) for page in GAME.rules}
    if place not in pages:
        game = until(moderated(), place)
        pages[place] = f"{game.text} {game.why}"
    assert words in pages[place]


def test_each_of_the_77_rules_is_tested_or_shown():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    numbered = " ".join(re.findall(r"def test((?:_\d+)+)_", source))
    assert {*map(int, re.findall(r"\d+", numbered)), *SHOWN} == set(range(1, 78))
