"""In a language with no Latin letter, any word that is left has bypassed the catalogues."""

import random
import re
from functools import partial

import pytest

from firmware.library.library import Library
from firmware.play import translator
from games import BUILT_IN
from games.kit.rewording import part_reworded, reworded
from games.kit.words import in_words
from games.western_legends.board import CHARACTERS
from simulator.testing import Screens
from simulator.testing.checks import KEY_WEIGHTS, scripted_runs
from tests.support.games import setups
from tests.support.packs import DOCS

PACKS = [str(file) for file in sorted((DOCS / "examples").rglob("*.toml"))]
SAME_IN_EVERY_LANGUAGE = "Automa Box DRAW UP DOWN BACK MENU PRINT heart bolt claw"


class Pseudo:
    def gettext(self, message):
        return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


WORDS = partial(in_words, translations=Pseudo())


def latin_words(text):
    return set(re.findall("[a-z]{3,}", text.lower()))


def names_in(game):
    """What is printed on the components, or was written by a pack's author."""

    def texts(plain):
        if isinstance(plain, dict):  # a pack's author names things by keys too
            return [*texts([*plain.values()]), *(plain if hasattr(game, "card_data") else ())]
        return (
            [t for each in plain for t in texts(each)] if isinstance(plain, list) else [str(plain)]
        )

    names = [*translator.languages().values(), *BUILT_IN.values(), SAME_IN_EVERY_LANGUAGE]
    data = Library().card_data(game)
    if game.name == "fully-automated":  # its stand-in cards are ours, and are translated
        data = data["seating"]["names"]
    return latin_words(" ".join([*texts(data), *names, *CHARACTERS.values()]))


def all_that_can_be_read(run):
    game, table, read = run.setup.game, run.table, []

    def note(text):
        read.append(text)
        return text

    called = [*getattr(run.prompt, "conducted", ()), *getattr(run.prompt, "narrated", ())]
    scripts = [slip for card in called for slip in card.slips]
    for prompt in run.prompt, *run.prompt.slips, *called, *scripts:
        reworded(prompt, note)
    if run.finished:
        stats = [stat for stat in game.status(table) if not stat.scripts_only]
        read += [text for stat in stats for text in (stat.label, stat.shown)]
        read += [c.label for s in stats if not isinstance(s.choices, range) for c in s.choices]
        read += [each.label for each in (*game.events(table), *game.looks(table))]
        part_reworded(game.table_view(table), note)
        read += game.cards_left(table) if game.cards_left else ()
    if run.result:
        read.append(run.result.summary)
    return read


@pytest.mark.parametrize("name", [*BUILT_IN, *PACKS], ids=lambda name: name.rpartition("/")[2])
def test_no_word_of_a_game_bypasses_the_catalogues(name, long_run):
    game, read = Library().game(name), set()
    for seed, options in enumerate(
        (setups(name) if name in BUILT_IN else [[]]) * (9 if long_run else 1)
    ):
        for run in scripted_runs(game, options, seed):
            read.update(map(WORDS, all_that_can_be_read(run)))
    names = names_in(game)
    assert sorted(text for text in read if latin_words(text) - names) == []


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_word_of_the_menus_bypasses_the_catalogues(name, monkeypatch, long_run):
    monkeypatch.setattr(translator, "_words", lambda language, game: WORDS)
    keys, weights = zip(*KEY_WEIGHTS.items(), strict=True)
    read = set()
    for seed in range(40 if long_run else 2):
        dice = random.Random(seed)
        screens = Screens(
            name, *dice.choice(setups(name)), seed=seed, language="xx", size=(264, 176)
        )
        monkeypatch.setattr(screens.session.translator, "choose", lambda language: None)
        for key in dice.choices(keys, [20, 40, 20, *weights[3:]], k=600):
            screens.navigator.press(key)
            reworded(
                screens.navigator.screen.dialog.prompt, lambda text: read.add(WORDS(text)) or text
            )
            read.update([*screens.report["replies"], WORDS(screens.navigator.notice.text)])
    names = set().union(*(names_in(Library().game(each)) for each in BUILT_IN))
    assert sorted(text for text in read if latin_words(text) - names) == []
