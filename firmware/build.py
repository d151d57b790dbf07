"""Puts the device together from its parts."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from firmware.catalogue import PACKS, Catalogue, parse_options
from firmware.device import Device
from firmware.layout.panels import panel_for
from firmware.store.saves import Store
from firmware.ui.box import Box
from firmware.ui.navigator import Navigator
from hal.protocols import Hardware

LOG_NAME = "errors.log"
LOG_LIMIT = 256 * 1024


class NewGame(NamedTuple):
    game: str
    options: Sequence[str] = ()
    seed: int | None = None


def build_device(
    hardware: Hardware,
    data_dir: Path,
    *,
    start: NewGame | None = None,
    clock: Callable[[], float] = time.monotonic,
    pack_folders: Sequence[Path] = (),
    power_off: Callable[[], None] | None = None,
) -> Device:
    """A device that shows its first frame: a new game if `start` names one, else the last."""
    report_bug = partial(log_bug, data_dir / LOG_NAME)
    store = Store.open(data_dir)
    try:
        catalogue = Catalogue(store, [data_dir / PACKS, *pack_folders])
        navigator = Navigator(Box(store, catalogue, panel_for(*hardware.display.size)), report_bug)
        navigator.box.power_off = power_off
        if start:
            game = catalogue.game(start.game)
            options = parse_options(game, start.options)
        device = Device(hardware, navigator, clock, report_bug)
        if start:
            navigator.show(navigator.home.start(game, options, start.seed).itself)
        else:
            navigator.resume()
    except BaseException:
        store.close()
        raise
    device.start()
    return device


def log_bug(log: Path, error: Exception) -> None:
    from traceback import format_exception

    trace = "".join(format_exception(error))
    print(trace, file=sys.stderr)
    with suppress(OSError):  # the disk may be the very trouble
        if log.exists() and log.stat().st_size > LOG_LIMIT:
            log.replace(log.with_suffix(".log.old"))
        with log.open("a", encoding="utf-8") as file:
            file.write(trace + "\n")
