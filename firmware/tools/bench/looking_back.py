"""What a recap and the coach cost."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from firmware.library.options import parse_options
from firmware.menus.navigator import Navigator
from firmware.play.coaching import advice
from firmware.store import Store
from firmware.tools.autoplay import navigator_on, play_on
from firmware.tools.bench.ageing import USUAL_STEPS
from firmware.tools.bench.figure import Figure
from hal.protocols import Key, Press

COACHED = "keep", "yield", "market"


def recap(runs: int) -> Figure:
    """Rajas goes on for as long as nobody reports that the markers have met."""
    games = [_rajas_of(steps) for steps in (10 * USUAL_STEPS, USUAL_STEPS)]
    timings = [[*map(_time_a_recap, games)] for _ in range(runs)]
    long, usual = (median(column) * 1000 for column in zip(*timings, strict=True))
    return Figure("recap.600_steps", "ms", long, usual, 10)


def coach(games: int) -> Figure:
    """It is asked at every choice that a scripted player has, with the box's dice."""
    return Figure("coach.answer", "ms", median(_advice_times(games)) * 1000, None, 20)


def _started(name: str, options: list[str], seed: int) -> Navigator:
    navigator = navigator_on(Store.open(None))
    game = navigator.session.library.game(name)
    navigator.do(lambda: navigator.session.start(game, parse_options(game, options), seed))
    return navigator


def _rajas_of(steps: int) -> Navigator:
    navigator = _started("rajas", [], 0)
    session = navigator.session
    while session.playing.step < steps - 2:
        session.answer(session.view_id, 0)
    session.raise_event(session.view_id, session.events()[-1].key)
    navigator.do()
    play_on(navigator, 0)
    return navigator


def _time_a_recap(navigator: Navigator) -> float:
    start = process_time()
    navigator.session.recap(navigator.session.playing.saved)
    return process_time() - start


def _advice_times(games: int) -> Iterator[float]:
    for seed in range(games):
        yield from _advice_times_in(_started("king-of-tokyo", ["dice=box"], seed), seed)


def _advice_times_in(navigator: Navigator, seed: int) -> list[float]:
    session, times = navigator.session, {}

    def press(key: Press) -> None:
        navigator.press(key)
        if (
            key is Key.DRAW
            and session.view().prompt.topic in COACHED
            and session.view_id not in times
        ):
            start = process_time()
            next(advice(session.playing) or iter(()), None)
            times[session.view_id] = process_time() - start

    play_on(navigator, seed, press)
    return [*times.values()]
