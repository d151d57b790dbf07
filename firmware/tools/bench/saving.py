"""The presses that save: their CPU, their wait for the disk, and what they write."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Literal, NamedTuple
from unittest.mock import patch

from firmware.tools.autoplay import play_on
from firmware.tools.bench.figure import Figure
from firmware.tools.bench.presses import Baseline
from firmware.tools.bench.rig import NullBus, device_on, timed_press
from hal.protocols import Press

BARE_ROW = "x" * 200
SYNCS_OF_A_CHECKPOINT = 3
"""The log before it, the database after it, and the log's new header."""


class _Press(NamedTuple):
    cpu: float
    wall: float
    cpu_in_all: float
    drawing_cpu: float
    bare_wall: float
    syncs: int
    written: int


def presses_that_save(folder: Path, game: str, games: int) -> Iterator[Figure]:
    """The baselines are run after each press, so that both see the same machine and disk.

    The times run until the frame is sent, but for `save_cpu_in_all`.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "bare.db", isolation_level=None)) as bare:
        bare.execute("PRAGMA journal_mode = WAL")
        bare.execute("PRAGMA synchronous = FULL")
        bare.execute("CREATE TABLE steps (body TEXT)")
        presses = [each for seed in range(games) for each in _game(folder, game, seed, bare)]
    cpu, wall, in_all, drawing, bare_wall, syncs, written = zip(*presses, strict=True)
    yield Figure(f"save_cpu.{game}", "ms", 1000 * median(cpu), 1000 * median(drawing), 1.5)
    slow = quantiles(cpu, n=20)[-1]
    yield Figure(f"save_cpu_95.{game}", "ms", 1000 * slow, 1000 * median(drawing), 2)
    yield Figure(
        f"save_cpu_in_all.{game}", "ms", 1000 * median(in_all), 1000 * median(drawing), 1.5
    )
    yield Figure(f"save_wall.{game}", "ms", 1000 * median(wall), 1000 * median(bare_wall), 1.3)
    yield Figure(f"save_syncs.{game}", "syncs", median(syncs), None, 1)
    if any(written):
        yield Figure(f"save_bytes.{game}", "KB", median(written) / 1000, None, 24)


def _game(folder: Path, game: str, seed: int, bare: sqlite3.Connection) -> list[_Press]:
    baseline, bus, presses = Baseline(), NullBus(), []
    with (
        closing(device_on(bus, folder, game, seed)) as device,
        patch("os.fsync", wraps=os.fsync) as fsync,
    ):

        def counts() -> tuple[int, int, int]:
            """SQLite's own syncs cannot be seen from here, so they are reckoned from its log."""
            commits = _counter(folder / "automabox.db-shm", 8, sys.byteorder)
            checkpoints = _counter(folder / "automabox.db-wal", 12, "big")
            syncs = commits + SYNCS_OF_A_CHECKPOINT * checkpoints + fsync.call_count
            return commits, syncs, _bytes_written()

        def press(key: Press) -> None:
            before, times = counts(), timed_press(device, bus, key)
            commits, syncs, written = (a - b for a, b in zip(counts(), before, strict=True))
            if commits:
                start = perf_counter()
                bare.execute("INSERT INTO steps VALUES (?)", [BARE_ROW])
                drawing = baseline.draw()[0]
                presses.append(_Press(*times, drawing, perf_counter() - start, syncs, written))

        play_on(device.navigator, seed, press)
    return presses


def _counter(path: Path, offset: int, order: Literal["little", "big"]) -> int:
    with path.open("rb", buffering=0) as file:
        return int.from_bytes(file.read(offset + 4)[offset:], order)


def _bytes_written() -> int:
    """By this process, to any file. Linux only."""
    counters = Path("/proc/self/io")
    return int(counters.read_text().split("wchar:")[1].split()[0]) if counters.exists() else 0
