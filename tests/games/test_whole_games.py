"""What must hold for every game. Each game's test package gives its set-ups and invariants."""

from functools import cache

import pytest

from firmware.library.options import parse_options
from firmware.library.plugins import coded_game
from firmware.tools.autoplay import play_game, summarise
from games import BUILT_IN
from simulator.testing import CHECKS, PANEL_SIZES
from simulator.testing.checks import (
    finishes,
    fits_every_panel,
    scripted_runs,
    survives_random_presses,
)
from tests.support.games import setups, suite

EVERY_SETUP = [
    pytest.param(name, options, seed, id=" ".join([name, *options]))
    for name in BUILT_IN
    for seed, options in enumerate(setups(name))
]


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_set_ups_cover_every_choice_of_every_option(name):
    game = coded_game(name)
    assert (game.name, game.title) == (name, BUILT_IN[name])
    covered = {pair for options in setups(name) for pair in parse_options(game, options).items()}
    assert {(o.key, choice.value) for o in game.options for choice in o.choices} <= covered


@pytest.mark.parametrize(("name", "options", "first_seed"), EVERY_SETUP)
def test_games_finish_and_keep_their_invariants(name, options, first_seed, long_run):
    for seed in range(1000 if long_run else 4):
        finishes(coded_game(name), options, seed, suite(name).check_invariants)


@pytest.mark.parametrize(("name", "options", "first_seed"), EVERY_SETUP)
def test_every_card_says_why(name, options, first_seed, long_run):
    for seed in range(1000 if long_run else 8):
        for run in scripted_runs(coded_game(name), options, seed):
            assert run.prompt.why or not run.finished, run.prompt


@pytest.mark.parametrize(("name", "options", "seed"), EVERY_SETUP)
def test_every_line_of_the_status_can_be_corrected(name, options, seed):
    for run in scripted_runs(coded_game(name), options, seed):
        stats = run.setup.game.status(run.table) if run.finished and not run.result else ()
        assert [s.key for s in stats if not (s.scripts_only or (s.choices and s.correct))] == []


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize(("name", "options", "first_seed"), EVERY_SETUP)
def test_the_checks_of_the_test_kit(name, options, first_seed, check, long_run):
    for seed in range(20 if long_run else 1):
        if check is fits_every_panel and first_seed and not long_run:  # the set-ups share them out
            check(coded_game(name), options, first_seed, sizes=[PANEL_SIZES[first_seed % 5]])
        else:
            check(coded_game(name), options, first_seed + 100 * seed)


@pytest.mark.parametrize("name", BUILT_IN)
def test_random_presses_meet_no_error_or_dead_end(name, long_run):
    for seed in range(200 if long_run else 2):
        survives_random_presses(coded_game(name), setups(name)[seed % len(setups(name))], 50 + seed)


@cache
def report_of(name, *options):
    game = coded_game(name)
    return summarise(play_game(game, parse_options(game, options), seed) for seed in range(30))


@pytest.mark.parametrize(
    ("name", "options", "figure", "budget"),
    [(name, *budget) for name in BUILT_IN for budget in suite(name).PRESS_BUDGETS],
)
def test_the_press_budget_holds(name, options, figure, budget):
    assert report_of(name, *options)[figure] <= budget
