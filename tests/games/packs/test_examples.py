"""The packs in the manual play as it says."""

import re
from collections import Counter

import pytest

from firmware.library import managing
from firmware.library.library import Library
from firmware.library.packs.reading import game_in
from firmware.panel.pack_fit import add_warnings
from games.kit import Card
from simulator.testing import check_game
from simulator.testing.checks import hides_nothing, resumes_at_every_step, scripted_runs
from tests.support.packs import DOCS, EXAMPLES, on_top, orders, pile, sit_down, title, titles, write

each_example = pytest.mark.parametrize(
    "file", sorted(EXAMPLES.glob("*.toml")), ids=lambda f: f.stem
)


def example(name, *options, seed=1):
    return sit_down(EXAMPLES / f"{name}.toml", *options, seed=seed)


@each_example
def test_it_is_short_and_in_the_manual(file):
    assert len(file.read_text("utf-8").splitlines()) <= (100 if file.stem == "night-watch" else 70)
    assert f"(examples/{file.name})" in (DOCS / "packs.md").read_text("utf-8")


@each_example
def test_it_has_no_dummy_screen_and_every_line_can_be_corrected(file):
    game = game_in(file)
    for run in scripted_runs(game, [], 2):
        prompt = run.prompt
        assert prompt.why
        assert all(stat.correct or stat.scripts_only for stat in game.status(run.table))
        if isinstance(prompt, Card) and not run.position.move:
            assert prompt.lines or prompt.headline.startswith("Guard"), prompt
            assert "Nothing" not in "".join(orders(prompt))


@each_example
def test_what_holds_for_any_game_holds_for_it(file, long_run):
    if long_run:
        check_game(game_in(file), seeds=10)
    for check in hides_nothing, resumes_at_every_step:
        check(game_in(file), [], 1)


def test_the_ferrymans_place_comes_from_the_next_card_and_his_third_card_pays():
    game = example("ferryman", "level=hard")
    deck = game.state.decks["automa"]
    deck.pile = [3, 1, 4, 0, 2, 5]
    assert "ferry to the chapel" in game.draw().text
    assert game.draw().prompt.picture.marked == [(1, 3)]
    assert game.draw().status["fares"] == 3 + 2


def test_the_stargazers_nights_and_deck_grow_shorter():
    game, seen, sizes = example("stargazer"), Counter(), []
    while game.draw().prompt.topic != "number":
        seen[title(game.prompt)] += 1
        sizes += [game.status["cards_left"]] if title(game.prompt) == "Dawn" else []
    assert [seen[f"Night {n}"] for n in (1, 2, 3, 4)] == [8, 7, 6, 5]
    assert sizes[:3] == [8, 7, 6]
    assert game.reply([150]).run.result.your_score == 150


def test_the_mole_rolls_again_and_its_season_changes_when_you_say():
    game = example("mole").draw().stack("die d6", 5, 1).draw()
    assert "It takes card 2." in game.reply("No card there").text
    assert title(game.reply("End the round").prompt) == "Ripening"
    game.reply("End the round", "End the round", [7], "Mole")
    assert (game.run.result.outcome, game.run.result.automa_score) == ("won", 7)


def test_the_curators_task_slides_to_the_front():
    game = example("curator", "level=hard").stack("die slot", 2).draw()
    assert (title(game.prompt), game.status["renown"]) == ("Gala", 6)
    assert "Gala, Buy, Hang, Lend, Mend" in game.table_view


def test_the_surveyor_passes_late_and_gains_a_card_each_round():
    game, sizes = example("surveyor"), []
    while game.draw().prompt.topic != "number":
        deck = game.state.decks["automa"]
        if title(game.prompt) == "It passes":
            assert len(deck.pile) < 3
            sizes.append(len(deck.pile + deck.discards))
    assert sizes == [6, 7, 8, 9]


def test_a_surge_takes_the_bottom_card_and_puts_the_discards_on_top():
    game = example("blight").draw().draw()
    struck = {*pile(game, "automa", "discards"), bottom := pile(game, "automa")[-1]}
    assert f"3 spores on {bottom}." in game.reply("Surge").text
    assert set(pile(game, "automa")[:3]) == struck


def test_the_bag_depends_on_the_tale_keeps_its_tokens_and_can_change():
    game = example("omens", "level=easy", "tale=salt mine")
    bag = Counter(pile(game, "bag"))
    assert bag == {"Calm": 3, "Luck": 2, "Chill": 3, "Raven": 2, "Lamp": 1}
    assert Counter(pile(on_top(game, "Calm").draw(), "bag")) == bag
    assert "holds 12 tokens" in game.event("Add a token").reply("Blessing").text
    assert Counter(pile(game, "bag")) - bag == {"Blessing": 1}


@pytest.mark.parametrize("guards", [1, 2, 3])
def test_the_watch_has_six_cards_and_a_discard_can_go_back(guards):
    game = example("night-watch", f"guards={guards}")
    assert Counter(titles(game, 6))["The Prowler"] == 2
    assert title(game.reply("Second wind", "The Prowler").draw().prompt) == "The Prowler"


def test_the_beasts_act_by_speed_and_shuffle_only_at_the_end_of_the_round():
    game = example("marsh", "map=deep fen")
    decks = game.state.decks
    decks["eels"].pile, decks["herons"].pile, decks["toad"].pile = [2, 0, 1, 3], [5, 4], [7, 8]
    assert game.game.cards_left(game.table)[:2] == ["Eels: 4 cards left", "speed 12\t×1"]
    assert titles(game, 3) == ["Great Toad", "Herons", "Eels"]
    assert (game.status["cards_left.eels"], game.status["herons.rage"]) == (3, 1)
    status = game.draw().status
    assert (status["cards_left.eels"], status["cards_left.herons"]) == (3, 0)


def test_the_tutorial_is_sound_after_each_section_and_plays_to_a_score(tmp_path):
    manual = (DOCS / "packs.md").read_text("utf-8")
    write(tmp_path / "tinker-cards.csv", re.findall(r"```csv\n(.*?)```", manual, re.DOTALL)[0])
    file, text = tmp_path / "tinker.toml", ""
    for section in re.findall(r"```toml\n(.*?)```", manual, re.DOTALL):
        verdict = managing.check([write(file, text := text + section)], Library(), add_warnings)
        assert verdict.ok
        assert not [line for line in verdict.lines if "warning" in line]
    *_, last = scripted_runs(game_in(file), ["level=hard"], 1)
    assert last.table.state.turn == 12
    assert last.result.automa_score == 17
