"""Packs of the first release deal the cards that they dealt there."""

import json
from pathlib import Path
from zlib import crc32

import pytest

from firmware.library.packs.reading import game_in
from firmware.tools.autoplay import play_game
from games.engine.schema import DataError
from games.packs import game_from
from games.packs.checks import check_card_data

RELEASE = Path(__file__).parents[2] / "fixtures/format-1"
SAVED = json.loads((RELEASE / "lived-in/game-6.json").read_text("utf-8"))["card_data"]


def checksum(game):
    """Of every card and counter in the scripted player's game from seed 3."""
    cards = [r for r in play_game(game, {"level": "hard"}, 3).records if r["rule"] == "card"]
    return crc32(json.dumps(cards, sort_keys=True).encode())


@pytest.mark.parametrize(
    ("file", "in_the_release"),
    [
        (RELEASE / "beekeeper.toml", 1766149494),
        (RELEASE / "smuggler.csv", 2948867404),
        (Path(__file__).with_name("tangled_format_1.toml"), 937766076),
    ],
)
def test_a_file_plays_the_same_game(file, in_the_release):
    assert checksum(game_in(file)) == in_the_release


def test_a_saves_cards_play_as_their_file_does():
    check_card_data(SAVED)
    assert checksum(game_from("beekeeper", SAVED)) == checksum(game_in(RELEASE / "beekeeper.toml"))


@pytest.mark.parametrize("key", SAVED)
@pytest.mark.parametrize("value", [None, 7, [[]], {}, [{"draw": 1}]])
def test_broken_card_data_is_refused(key, value):
    with pytest.raises(DataError):
        check_card_data(SAVED | {key: value})
