"""Whole games in each language, and changing it in mid-game."""

import json
import subprocess
import sys
from functools import cache

import pytest

from firmware.cli import main
from firmware.library.options import parse_options
from firmware.library.plugins import coded_game
from firmware.tools.autoplay import play_game, summarise
from games import BUILT_IN
from simulator.testing import PANEL_SIZES, Screens
from simulator.testing.checks import fits_every_panel, hides_nothing, survives_random_presses
from tests.firmware.locale.test_catalogues import LANGUAGES
from tests.support.games import box_on, setups

EVERY_GAME_AND_LANGUAGE = pytest.mark.parametrize(
    ("name", "language"), [(name, code) for name in BUILT_IN for code in LANGUAGES]
)


@EVERY_GAME_AND_LANGUAGE
def test_every_screen_fits_every_panel(name, language, long_run):
    """A short run gives each language another of the game's set-ups, and two of the panels."""
    every = list(enumerate(setups(name)))
    for seed, options in every if long_run else [every[LANGUAGES.index(language) % len(every)]]:
        sizes = PANEL_SIZES if long_run else [PANEL_SIZES[0], PANEL_SIZES[1 + seed % 4]]
        fits_every_panel(coded_game(name), options, seed, language, sizes)
        for check in hides_nothing, survives_random_presses:
            check(coded_game(name), options, seed, language)


@cache
def played_in(name, language):
    game = coded_game(name)
    return [play_game(game, parse_options(game, []), seed, language=language) for seed in range(3)]


@EVERY_GAME_AND_LANGUAGE
def test_it_is_the_same_game_for_few_more_presses(name, language):
    english, other = played_in(name, "en"), played_in(name, language)
    assert json.dumps([each.records for each in other]) == json.dumps([e.records for e in english])
    assert summarise(other)["presses_per_round"] <= 1.15 * summarise(english)["presses_per_round"]


def test_a_new_box_offers_each_language_in_its_own_name_until_one_is_chosen():
    screens = Screens()
    assert {"Deutsch", "Español", "Français", "Italiano"} <= set(screens.replies)
    assert "Neues Spiel" in screens.choose("Deutsch").restart().text
    assert "Italiano" not in screens.replies
    assert "Deutsch" not in Screens("rajas").press("menu").choose("Leave game").replies


def test_the_card_history_and_records_follow_a_change_in_mid_game():
    screens = Screens("rajas").advance(5).choose("My markers met", "They did not meet")
    english = screens.restart().report
    screens.press("menu").choose("Settings", "Language", "Deutsch").press("menu")
    assert screens.report["status"] == english["status"]
    assert (screens.report["step"], screens.name) == (english["step"], "card")
    german = (
        Screens("rajas", language="de")
        .advance(5)
        .choose("My markers met", "They did not meet")
        .restart()
    )
    assert screens.text == german.text != " ".join(english["text"])
    assert "Runde 2" in screens.restart().press("menu").choose("History").text
    screens.press("menu").choose("Home", "Records", "Rajas of the Ganges", "Past games")
    assert "Runde 2" in screens.press("draw").text


def test_a_save_is_the_same_in_every_language(tmp_path):
    for language in "en", "fr":
        with box_on(tmp_path / language, "rajas", language=language) as screens:
            screens.advance(8)
        file = tmp_path / f"{language}.json"
        assert main(["export", str(file), "--data-dir", str(tmp_path / language)]) == 0
    assert (tmp_path / "en.json").read_bytes() == (tmp_path / "fr.json").read_bytes()


def test_only_the_catalogues_in_use_are_loaded(tmp_path):
    script = """
import sys
from firmware.cli import main
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
main(["sim", "--headless", "--game", "rajas", "--language", "DE", "--data-dir", sys.argv[1]])
print(*sorted(file[file.index("/locale/") :] for file in opened if file.endswith(".mo")))
"""
    command = [sys.executable, "-c", script, tmp_path]
    loaded = subprocess.check_output(command, input="", text=True).splitlines()[-1].split()
    assert loaded == [f"/locale/de/LC_MESSAGES/{name}.mo" for name in ("automabox", "rajas")]


def test_an_unknown_language_is_refused_with_those_there_are(capsys):
    assert main(["sim", "--headless", "--language", "klingon"]) == 2
    assert "choose from en, de, es, fr, it" in capsys.readouterr().err


def test_autoplay_presses_the_screens_of_the_language_asked_for(tmp_path, capsys):
    for language in "en", "de":
        files = ["--keys", tmp_path / f"{language}.keys", "--trace", tmp_path / f"{language}.trace"]
        arguments = ["western-legends", "--games", 3, "--seed", 1, "--language", language, *files]
        assert main(["autoplay", *map(str, arguments)]) == 0
    assert (tmp_path / "de.trace").read_bytes() == (tmp_path / "en.trace").read_bytes()
    assert (tmp_path / "de.keys").read_bytes() != (tmp_path / "en.keys").read_bytes()
