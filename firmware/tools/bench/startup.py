"""Time and memory of a fresh process, up to the resumed card."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from time import perf_counter

from firmware.play.translator import languages
from firmware.tools.bench.figure import Figure
from firmware.tools.bench.rig import NullBus, device_on, peak_megabytes
from hal.protocols import Key

LIBRARIES = "import gpiozero, luma.oled.device, PIL.Image, serial; print(flush=True); input()"
PRESSES_IN = 30
PRESSES_FOR_MEMORY = 200


def start_and_memory(folder: Path, game: str, runs: int) -> Iterator[Figure]:
    """The headless simulator: the box's own start-up, plus that of the virtual chips."""
    box, libraries = _box_in_mid_game(folder, game), ["-c", LIBRARIES]
    launch = partial(_launch, _with_bytecode(folder.parent / "bytecode"))
    yield Figure(f"start.{game}", "ms", *_middle_pair(launch, box, libraries, runs), 1.6)
    if peak := launch(box, PRESSES_FOR_MEMORY)[1]:
        yield Figure(f"peak_memory.{game}", "MB", peak, launch(libraries)[1], 1.45)


def start_in_each_language(folder: Path, game: str, runs: int) -> Iterator[Figure]:
    box = _box_in_mid_game(folder, game)
    launch = partial(_launch, _with_bytecode(folder.parent / "bytecode"))
    for code in list(languages())[1:]:
        pair = _middle_pair(launch, [*box, "--language", code], box, runs)
        yield Figure(f"start_in.{code}", "ms", *pair, 1.1)


def _box_in_mid_game(folder: Path, game: str) -> list[str]:
    """Returns the arguments that resume it."""
    with closing(device_on(NullBus(), folder, game, 0)) as device:
        for _ in range(PRESSES_IN):
            device.tap(Key.DRAW)
    return ["-m", "firmware", "sim", "--headless", "--data-dir", str(folder)]


def _middle_pair(
    launch: Callable[[Sequence[str]], tuple[float, object]],
    ours: Sequence[str],
    theirs: Sequence[str],
    runs: int,
) -> tuple[float, float]:
    """In milliseconds, and the middle by ratio: a busy machine's speed drifts between pairs."""
    pairs = [(1000 * launch(ours)[0], 1000 * launch(theirs)[0]) for _ in range(runs + 1)]
    return sorted(pairs[1:], key=lambda pair: pair[0] / pair[1])[runs // 2]


def _with_bytecode(cache: Path) -> dict[str, str]:
    """An installed box has its bytecode compiled. Here the first, uncounted run sees to that."""
    environment = dict(os.environ)
    if environment.pop("PYTHONDONTWRITEBYTECODE", ""):
        environment["PYTHONPYCACHEPREFIX"] = str(cache)
    return environment


def _launch(
    environment: dict[str, str], arguments: Sequence[str], presses: int = 0
) -> tuple[float, float | None]:
    """Seconds to the first line of output, and the peak megabytes after `presses`."""
    start = perf_counter()
    command = [sys.executable, *arguments]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
    ) as process:
        assert process.stdin is not None
        assert process.stdout is not None
        if not process.stdout.readline():
            raise OSError(f"{' '.join(command)} did not start")
        seconds = perf_counter() - start
        for _ in range(presses):
            process.stdin.write(b"draw\n")
            process.stdin.flush()
            process.stdout.readline()
        peak = peak_megabytes(process.pid)
        process.communicate(b"\n")
    return seconds, peak
