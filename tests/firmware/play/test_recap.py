import json
import shutil
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

import pytest

from firmware.paper.slips import slip_for
from firmware.play.bg_stats import ADDRESS
from firmware.play.results import figures, trend
from firmware.store import SavedGame
from firmware.store.saves import KEPT_WHOLE
from firmware.tools.autoplay import play_on
from games import BUILT_IN
from games.kit import Plot
from hal.printer import ThermalPrinter
from simulator.box import PRINTER
from simulator.printer import VirtualPrinter
from simulator.testing import Screens
from simulator.testing.screens import PANEL_SIZES, assert_readable
from tests.support import toy
from tests.support.games import box_on
from tests.support.packs import BEEKEEPER, SMUGGLER

FIXTURES = Path(__file__).parents[2] / "fixtures"


def played(game, *options, seed=1, **rest):
    screens = Screens(str(game), *options, seed=seed, **rest)
    play_on(screens.navigator, seed)
    return screens


def recap_of(screens):
    return screens.session.recap(screens.play.saved)


def cards_of(screens):
    return {card.topic: card for card in recap_of(screens).cards}


def logged(link):
    return json.loads(unquote(link.removeprefix(ADDRESS)))


def end(screens, outcome, level="normal", seed=1):
    screens.start(str(SMUGGLER), f"level={level}", seed=seed)
    return screens.press("menu").choose("End the game", outcome)


@pytest.mark.parametrize("game", [*BUILT_IN, BEEKEEPER], ids=lambda g: getattr(g, "stem", g))
def test_every_recap_reads_whole_on_every_panel_and_prints_as_one_slip(game):
    first = played(game)
    rows = first.store.rows()
    for size in PANEL_SIZES:
        screens = Screens(store=first.store, size=size).choose("Recap")
        while screens.session.recap_on_show:
            assert_readable(screens.navigator.frame, size)
            screens.press("draw")
        assert screens.session.view().result
    (slip,) = screens.choose("Recap", "Print the recap").printed
    assert slip.qr == recap_of(screens).link
    for style in "raster", "text", "plain":
        paper = VirtualPrinter(PRINTER.width, lambda data: None)
        printer = ThermalPrinter(PRINTER._replace(style=style), paper.open, lambda seconds: None)
        assert len(slip_for(slip, printer)) > len(slip.sections)
    assert first.store.rows() == rows


def test_the_race_is_the_scores_at_each_rounds_end_and_the_swings_are_its_biggest_steps():
    screens, fame = Screens("rajas"), {}

    def press(key):
        screens.navigator.press(key)
        fame[screens.play.run.table.state.round] = screens.play.run.table.state.fame

    play_on(screens.navigator, 1, press)
    cards = cards_of(screens)
    (plot,) = cards["race"].lines
    assert (list(plot.tracks[0].values), plot.last) == ([0, *fame.values()], max(fame))
    steps = [b - a for _, at in plot.tracks for a, b in pairwise(at)]
    told = [[*map(int, each.gain.split("\xa0→\xa0"))] for each in cards["swings"].lines]
    assert sorted(after - before for before, after in told) == sorted(steps)[-3:]


def test_a_plug_in_gets_a_race_from_its_brief_stats():
    screens = Screens(replace(toy.GAME, rounds=lambda table: table.state.score // 100))
    for _ in range(2):
        screens.press("menu").choose("bonus").advance()
    screens.press("menu").choose("win")
    assert cards_of(screens)["race"].lines == [Plot([("Score", [0, 100, 200])], "Round", 0, 2)]


def test_a_packs_race_leaves_out_its_deck_and_its_turns():
    (plot,) = cards_of(played(BEEKEEPER))["race"].lines
    assert plot.tracks
    assert not {"Turn", "Round", "Deck"} & {track.label for track in plot.tracks}


def test_no_race_is_drawn_where_the_box_kept_no_score():
    assert list(cards_of(played("emberheart"))) == ["recap", "visits", "comparison"]


@pytest.mark.parametrize(
    ("outcomes", "level", "advice"),
    [
        (["I won"] * 3, "normal", "harder level: hard"),
        (["I lost"] * 3, "normal", "easier level: easy"),
        (["I won"] * 3, "hard", None),
        (["I won"] * 2, "normal", None),
        (["I won", "A tie", "I won", "I won"], "normal", None),
    ],
)
def test_three_alike_suggest_the_next_level(outcomes, level, advice):
    screens = Screens()
    for outcome in outcomes:
        end(screens, outcome, level)
    text = " ".join(cards_of(screens)["comparison"].text)
    assert advice in text if advice else "running" not in text


def test_a_result_whose_steps_are_gone_keeps_a_recap_under_records():
    screens = Screens()
    for _ in range(KEPT_WHOLE + 2):
        end(screens, "I won")
    screens.choose("Home", "Records", "Smuggler", "Past games", "#1 Won", "Recap")
    assert "You won" in screens.read()
    assert "Your first game at this level." in screens.press("draw").read()
    assert screens.press("print").printed[-1].title == "Smuggler"


@pytest.mark.parametrize("release", ["format-1", "format-2"])
def test_a_released_result_shows_what_it_can_and_no_more(release, tmp_path):
    with box_on(shutil.copytree(FIXTURES / release / "lived-in", tmp_path / "box")) as screens:
        recaps = [*map(screens.session.recap, screens.session.records.results())]
    assert any(card.topic == "race" for recap in recaps for card in recap.cards)
    for recap in recaps:
        if recap.saved.name == "king-of-tokyo":  # the first release counted no rounds
            assert any(card.topic == "race" for card in recap.cards) == (release == "format-2")
        play = logged(recap.link)
        assert (play["durationMin"], "playDate" in play) == (0, bool(recap.saved.date))
        assert "Played for" not in " ".join(recap.cards[0].text)


def test_fully_automated_tells_who_was_who_and_each_strike_but_not_while_its_seed_is_replayed():
    screens, struck = Screens("fully-automated", "players=7", seed=2), set()

    def press(key):
        screens.navigator.press(key)
        state = screens.play.run.table.state
        struck.update(state.round for seat in state.seats if seat.striking)

    play_on(screens.navigator, 2, press)
    cards, saved = cards_of(screens), screens.play.saved
    assert len(cards["all roles"].lines) == 7
    assert struck
    assert [line.words.partition(":")[0] for line in cards["strikes"].lines] == [
        f"Month\xa0{month}" for month in sorted(struck)
    ]
    assert any(player["winner"] for player in logged(recap_of(screens).link)["players"])
    again = screens.start("fully-automated", "players=7", seed=2).session.recap(saved)
    assert "all roles" not in [card.topic for card in again.cards]
    assert len(logged(again.link)["players"]) == 1


def test_the_link_logs_the_play(box, monkeypatch):
    monkeypatch.setattr("firmware.play.playthrough.now", lambda: 1_900_000_000)
    clock = iter(range(10, 10**7, 10))
    with box.switched_on() as screens:
        screens.session.clock = lambda: next(clock)
        play_on(screens.start("western-legends").navigator, 1)
        saved = screens.play.saved
        screens.start("rajas")
    status, output = box.run("export", "--bg-stats")
    play = logged(output.strip())
    assert (status, play["playDate"]) == (0, "2030-03-17 17:46:40")
    assert play["durationMin"] == round(saved.seconds / 60) > 0
    assert play["game"] == {
        "name": "Western Legends",
        "sourceGameId": "western-legends",
        "bggId": 232405,
        "highestWins": True,
        "noPoints": False,
    }
    you, automa, _ = play["players"]
    assert (you["score"], automa["score"]) == (saved.your_score, saved.automa_score)
    assert (you["winner"], you["startPlayer"]) == (
        saved.outcome != "lost",
        not automa["startPlayer"],
    )
    status, output = box.run("export", "--bg-stats", "--game=rajas")
    assert (status, "not finished" in output) == (2, True)


def result(number, outcome, yours=None, its=None, seconds=None):
    margin = None if yours is None else yours - its
    saved = SavedGame(number, "a", "A", {}, 1, 1, "", outcome, "", yours, its, margin)
    return saved._replace(seconds=seconds)


def test_the_plot_of_results_leaves_no_game_out():
    games = [
        result(5, "tied", 3, 3),
        result(4, "lost"),
        result(3, "won", 5, 1),
        result(2, "won", 4, 2),
    ]
    assert [value for _, value in trend(games).dots] == [1, 2, 1, 1]
    assert [value for _, value in trend([games[0], *games[2:]]).dots] == [2, 4, 0]


def test_an_average_and_a_time_say_how_many_games_they_cover():
    games = [result(3, "won", 6, 1, 3000), result(2, "lost"), result(1, "won", 3, 2, 900)]
    assert figures(games) == [
        "Best: You 6, automa 1",
        "Average score: 5 (2 of 3 games)",
        "Time played: 1 hour 5 minutes (2 of 3 games)",
    ]


@pytest.mark.parametrize("day", ["2020-01-01", ""])
def test_an_imported_older_result_is_not_the_latest(day, box, other_box, tmp_path, monkeypatch):
    for each, date in (other_box, day), (box, "2031-02-03"):
        monkeypatch.setattr("firmware.play.playthrough.today", lambda date=date: date)
        with each.switched_on() as screens:
            end(screens, "I won", seed=len(date) + (each is box))
    other_box.run("export", tmp_path / "old.json")
    assert box.run("import", tmp_path / "old.json")[0] == 0
    with box.switched_on() as screens:
        assert [saved.id for saved in screens.session.records.results()] == [1, 2]


def test_a_game_with_no_person_is_no_loss_even_if_it_was_stored_as_one():
    screens = played("king-of-tokyo", "monsters=classic,classic")
    saved, store = screens.play.saved, screens.store
    store.add_game(saved._replace(outcome="lost"), store.card_data(saved), store.steps(saved))
    assert [each.outcome for each in screens.session.records.results()] == ["played", "played"]


def test_where_the_lowest_score_wins_it_is_the_best(tmp_path):
    pack = tmp_path / "golf.toml"
    pack.write_text(
        'format = 2\ntitle = "Golf"\nrounds = 1\nturns_per_round = 1\n'
        '[[cards]]\ntitle = "Putt"\n[[on.end]]\n'
        'number = { name = "yours", ask = "Strokes?", min = 0, max = 9, start = "3" }\n'
        'result = { you = "yours", automa = "4", lowest_wins = true }\n'
    )
    screens = Screens()
    for key in "up", "down":
        screens.start(str(pack))
        while screens.name != "numbers":
            screens.press("draw")
        screens.press(f"{key} draw")
    text = " ".join(cards_of(screens)["comparison"].text)
    assert "A new personal best!" in text
    assert logged(recap_of(screens).link)["game"]["highestWins"] is False
