"""The language is enough for a real automa: this pack agrees with the built-in game."""

from collections import Counter
from pathlib import Path

import pytest

from firmware.library.packs.reading import game_in
from firmware.library.plugins import coded_game
from firmware.tools.autoplay import play_game, summarise
from games.engine.codec import decode
from games.engine.data import built_in_data
from games.packs.model import Pack
from simulator.testing import SetPosition
from simulator.testing.checks import scripted_runs
from tests.support.packs import title

PACK = Path(__file__).with_name("rajas-pack.toml")
GAME = game_in(PACK)
DATA = decode(Pack, GAME.card_data)
BUILT_IN = coded_game("rajas")
CARDS = built_in_data(BUILT_IN)["deck"]["cards"]
DETAILS = {"building": "tile", "river": "river", "market": "market", "palace": "chamber"}


def placement(action_card, next_card):
    action = CARDS[action_card]["action"]
    return action, str(CARDS[next_card][DETAILS.get(action, "balcony")])


def with_deck(*first, level="medium"):
    """By the cards' printed numbers."""
    game = SetPosition(GAME, [f"level={level}"], 1, DATA)
    top = [number - 1 for number in first]
    game.state.decks["automa"].pile = top + [card for card in range(12) if card not in top]
    return game


def test_it_is_short_and_quick():
    assert len(PACK.read_text("utf-8").splitlines()) <= 120
    played = [play_game(GAME, {"level": "medium"}, seed) for seed in range(5)]
    assert summarise(played)["presses_per_turn"] <= 1.8


def test_its_sheet_is_the_built_in_deck():
    for face, card in zip(DATA.cards, CARDS, strict=True):
        fields = face.fields
        income = {
            each: [fields[f"{each}_fame"], fields[f"{each}_money"]] for each in card["income"]
        }
        read = fields | {"income": income, "tile": [fields["row"], fields["column"]]}
        assert card.items() <= read.items()


def test_a_taken_spot_turns_the_next_card_and_is_remembered():
    game = with_deck(6, 3, 4, 7, 1, 11).draw()
    assert "silk" in game.text
    assert "spices" in game.reply("Spot taken").text  # card 4 shows silk too
    assert "assorted" in game.draw().text


def test_a_full_area_draws_another_action():
    game = with_deck(5).draw()
    for _ in range(7):  # the eighth spot is on the back of card 5 itself
        assert title(game.prompt) == "Balconies"
        game.reply("Spot taken")
    assert title(game.prompt) != "Balconies"
    assert game.status["placed"] == 1


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_its_last_card_pays_its_income(level):
    game = with_deck(2, 1, 3, level=level)
    money = game.status["money"]
    game.draw().draw().draw()
    assert [game.status["fame"], game.status["money"] - money] == CARDS[2]["income"][level]


def test_its_odds_are_those_of_the_built_in_game(long_run):
    games = 300 if long_run else 12
    built_in, pack = Counter(), Counter()
    for seed in range(games):
        runs = scripted_runs(BUILT_IN, [], seed)
        records = (r for run in runs if not run.position.objections for r in run.table.records)
        built_in.update(record["action"] for record in records if record["rule"] == "place")
        game = SetPosition(GAME, [], seed, DATA)
        for _ in range(30):
            pack[CARDS[game.draw().state.drawn["automa"][0]]["action"]] += 1
    for action in built_in | pack:
        share = built_in[action] / built_in.total()
        assert pack[action] / pack.total() == pytest.approx(share, abs=0.015 if long_run else 0.05)


def test_any_two_cards_give_the_placement_that_they_give_on_paper():
    for first, second in ((a, b) for a in range(12) for b in range(12) if a != b):
        game = with_deck(first + 1, second + 1).draw()
        action, detail = placement(first, second)
        shown = str(list(game.prompt.picture.marked[0])) if action == "building" else game.text
        assert detail in shown.removesuffix("Then take your turn.")
