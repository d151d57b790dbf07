"""Each game's scripted player plays to the end through the page's controls."""

from collections import Counter
from contextlib import closing

import pytest

from firmware.store import Store
from firmware.tools.autoplay import navigator_on, play_game, play_on
from games import BUILT_IN
from games.kit import Event


def play_to_the_end(box, tab_for):
    """Returns the taps by part of play."""
    taps = Counter()
    while not box.run.result:
        wanted, part = box.wanted(), box.run.table.pace.part
        used = tab_for(box.run.prompt).give(wanted)
        taps[box.run.table.pace.part if isinstance(wanted, Event) else part] += used
    return taps


def short_game(name, topics=(), **options):
    """Of a few seeds, the shortest game that has all the `topics`: each card costs some CPU."""

    def length(seed):
        with closing(Store.open(None)) as store:
            navigator, prompts = navigator_on(store), []
            session, game = navigator.session, navigator.session.library.game(name)
            session.listen(lambda change: prompts.append(session.view().prompt))
            navigator.do(lambda: session.start(game, game.default_options | options, seed))
            play_on(navigator, seed)
        return len(set(topics) - {prompt.topic for prompt in prompts}), len(prompts)

    return min(range(3), key=length)


def ends_as_on_the_keys(box):
    play = box.session.playing
    return box.run.result == play_game(play.game, play.run.setup.options, play.saved.seed).result


@pytest.mark.parametrize("name", sorted(BUILT_IN.keys() - {"fully-automated", "king-of-tokyo"}))
def test_a_game_on_one_phone(box, tabs, name):
    box.start(name, short_game(name))
    tab = tabs(box)
    play_to_the_end(box, lambda prompt: tab)
    assert ends_as_on_the_keys(box)
    tab.tap("Home")
    tab.sees("New game")


def test_a_person_s_turn_in_king_of_tokyo_takes_six_taps_at_most(box, tabs, long_run):
    tab, taps, turns = tabs(box), 0, 0
    for seed in range(30 if long_run else 2):
        box.start("king-of-tokyo", seed)
        taps += play_to_the_end(box, lambda prompt: tab)["person_turn"]
        assert ends_as_on_the_keys(box)
        turns += box.run.table.pace.counts["person_turn"]
    print(f"{taps / turns:.2f} taps a turn, over {turns} turns")
    assert taps / turns <= 6
