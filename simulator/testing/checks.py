"""The checks that every game must pass. Each plays one seed under one set of options."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from firmware.menus.settings import LARGE_TYPE
from firmware.panel.dialogs.cards import CardDialog
from firmware.panel.layout.panels import FrameContext
from firmware.panel.layout.text import one_row
from firmware.tools.autoplay import MOST_INPUTS, play_on
from games.engine import cards
from games.engine.position import Position, Setup
from games.engine.runner import Run
from games.engine.steps import Step
from games.kit import Correction, Event, Prompt, Rng, Table
from games.kit.game import AnyGame
from hal.protocols import Key, Press
from simulator.testing.positions import SetPosition
from simulator.testing.rewording import reworded, reworded_prompt
from simulator.testing.screens import PANEL_SIZES, Screens, assert_readable

Invariants: TypeAlias = Callable[[Table[Any, Any]], None]

KEY_WEIGHTS = {Key.DRAW: 50, Key.DOWN: 22, Key.UP: 12, Key.BACK: 7, Key.MENU: 7, Key.PRINT: 2}
RANDOM_PRESSES = 500


def play_watched(screens: Screens, seed: int, check: Callable[[Screens], None]) -> None:
    """The scripted player's whole game, with `check` called after every press."""

    def press(key: Press) -> None:
        screens.navigator.press(key)
        check(screens)

    check(screens)
    assert play_on(screens.navigator, seed, press).result, "the game did not end"


def finishes(
    game: AnyGame, options: Sequence[str], seed: int, invariants: Invariants = lambda table: None
) -> None:
    """The game ends, and after each move its state can be saved and keeps its `invariants`."""

    def check(screens: Screens) -> None:
        assert screens.navigator.frame.fits, screens.text
        if screens.play.run.finished:
            invariants(screens.play.run.table)

    play_watched(Screens(game, *options, seed=seed), seed, check)


def resumes_at_every_step(game: AnyGame, options: Sequence[str], seed: int) -> None:
    def check(screens: Screens) -> None:
        live = screens.play.run
        step = screens.store.step(screens.play.saved, screens.play.step)
        assert step
        for again in step.reopened(live.setup), Run.replayed(live.setup, step.position):
            assert again, live.prompt
            assert cards.to_plain(again.prompt) == cards.to_plain(live.prompt)
            assert again.table.state == live.table.state

    play_watched(Screens(game, *options, seed=seed), seed, check)


def fits_every_panel(
    game: AnyGame,
    options: Sequence[str],
    seed: int,
    language: str = "",
    sizes: Sequence[tuple[int, int]] = tuple(PANEL_SIZES),
) -> None:
    def check(screens: Screens) -> None:
        assert_readable(screens.navigator.frame, screens.size)
        why = "".join(map(screens.session.translator.words, screens.play.run.prompt.why))
        why = why.replace("\xa0", "").replace("\t", "").replace("\n", "")
        assert all(map(screens.navigator.panel.style.body.has, set(why))), why

    for size in sizes:
        play_watched(Screens(game, *options, language=language, seed=seed, size=size), seed, check)
    screens = Screens(
        game, *options, language=language, seed=seed, size=PANEL_SIZES[seed % len(PANEL_SIZES)]
    )
    screens.session.preferences[LARGE_TYPE] = True
    play_watched(screens.do(), seed, check)


def hides_nothing(game: AnyGame, options: Sequence[str], seed: int, language: str = "") -> None:
    """At 128x64, assumptions lead, every reply reads whole, and so does the table view."""

    def check(screens: Screens) -> None:
        dialog = screens.navigator.screen.dialog
        context = FrameContext(screens.navigator.panel, language=screens.session.translator.words)
        if dialog.page == dialog.selected == 0:
            first = [each for each in dialog.prompt.assumes if each not in dialog.prompt.lines][:2]
            conditions = [one_row(context.words(each.condition)) for each in first]
            assert all(each in screens.text for each in conditions), screens.text
        if type(dialog) is CardDialog and not dialog.page:
            twin = CardDialog(dialog.prompt)
            for _ in twin.labels:
                assert_readable(twin.frame(context), screens.size)
                twin.press(Key.DOWN)
        if screens.name == "card" and not dialog.selected:
            assert_readable(screens.press("menu").navigator.frame, screens.size)
            screens.press("menu")

    play_watched(Screens(game, *options, language=language, seed=seed), seed, check)


def survives_random_presses(
    game: AnyGame, options: Sequence[str], seed: int, language: str = ""
) -> None:
    """No order of presses meets an error or a dead end."""
    dice, size = random.Random(seed), PANEL_SIZES[seed % len(PANEL_SIZES)]
    screens = Screens(game, *options, language=language, seed=seed, size=size)
    for key in dice.choices(list(KEY_WEIGHTS), list(KEY_WEIGHTS.values()), k=RANDOM_PRESSES):
        if language:  # the presses may have chosen another
            screens.session.translator.choose(language)
        waiting = screens.session.records.waiting(game.name)
        if screens.name == "home" and not waiting and dice.random() < 0.9:
            screens.start(game, *options, seed=dice.randrange(9999))
        screens.navigator.press(key)
        assert screens.name != "error", screens.text
        assert screens.replies
        assert_readable(screens.navigator.frame, size)


def resumes_in_other_words(game: AnyGame, options: Sequence[str], seed: int) -> None:
    """A save goes on in place after every message has been reworded."""
    later = reworded(game)
    for live in scripted_runs(game, options, seed):
        setup = Setup(later, *live.setup[1:])
        resumed = Step.of(live).reopened(setup)
        assert resumed, live.prompt
        assert resumed.prompt.text == live.prompt.text
        assert Run.replayed(setup, live.position), live.prompt
        assert resumed.setup.snapshot(resumed.table) == live.setup.snapshot(live.table)


def is_played_without_reading(game: AnyGame, options: Sequence[str], seed: int) -> None:
    """The scripted player plays the same game, whatever the words."""

    def positions(as_read: Callable[[Prompt[Any]], Prompt[Any]]) -> list[Position]:
        return [run.position for run in scripted_runs(game, options, seed, as_read)]

    assert positions(reworded_prompt) == positions(lambda prompt: prompt)


def scripted_runs(
    game: AnyGame,
    options: Sequence[str],
    seed: int,
    as_read: Callable[[Prompt[Any]], Prompt[Any]] = lambda prompt: prompt,
) -> Iterator[Run]:
    """Each position of the scripted player's game, with no screens."""
    assert game.player, "the checks need a scripted player"
    run, player = SetPosition(game, options, seed).run, game.player(Rng(~seed))
    for _ in range(MOST_INPUTS):
        yield run
        if run.result:
            return
        prompt = as_read(run.prompt)
        wanted = player.answer(prompt, run.table)
        if isinstance(wanted, Correction):
            run = run.correct(*wanted)
        elif isinstance(wanted, Event):
            run = run.interrupt(wanted.key)
        else:
            run = run.give(prompt.answer_for(wanted))
    raise AssertionError("the game did not end")


CHECKS = (
    resumes_at_every_step,
    fits_every_panel,
    hides_nothing,
    survives_random_presses,
    resumes_in_other_words,
    is_played_without_reading,
)


def check_game(
    game: AnyGame, *options: str, seeds: int = 3, invariants: Invariants = lambda table: None
) -> None:
    """Every check, on each of the first `seeds`. Options are written `KEY=VALUE`."""
    for seed in range(seeds):
        finishes(game, options, seed, invariants)
        for check in CHECKS:
            check(game, options, seed)
