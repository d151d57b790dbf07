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
from firmware.errors import UserError
from firmware.layout.panels import panel_for
from firmware.store.rows import DamageError
from firmware.store.saves import Store
from firmware.ui.box import Box
from firmware.ui.navigator import Navigator
from hal.protocols import Hardware

MOST_FAILED_STARTS = 3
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
        device = Device(hardware, navigator, clock, report_bug)
        if start:
            _start_game(navigator, start)
        else:
            _resume(navigator)
    except BaseException:
        store.close()
        raise
    device.start()
    if store.vault.folder:
        store.vault.folder.started()
    return device


def _start_game(navigator: Navigator, start: NewGame) -> None:
    """A mistake here is the command line's to report, so it is raised and not shown."""
    game = navigator.box.catalogue.game(start.game)
    begin = partial(navigator.home.start, game, parse_options(game, start.options), start.seed)
    try:
        screen = begin()
    except DamageError:
        navigator.box.store.repair()
        screen = begin()
    except UserError:
        raise
    except Exception:  # a bug in the game: meet it again where it becomes an error card
        navigator.show(begin)
        return
    navigator.show(screen.itself)


def _resume(navigator: Navigator) -> None:
    folder = navigator.box.store.vault.folder
    if folder and folder.count_start() >= MOST_FAILED_STARTS:
        navigator.open_home(["The last game would not open. It is still under Continue."])
    else:
        navigator.resume()


def log_bug(log: Path, error: Exception) -> None:
    from traceback import format_exception

    trace = "".join(format_exception(error))
    print(trace, file=sys.stderr)
    with suppress(OSError):  # the disk may be the very trouble
        if log.exists() and log.stat().st_size > LOG_LIMIT:
            log.replace(log.with_suffix(".log.old"))
        with log.open("a", encoding="utf-8") as file:
            file.write(trace + "\n")
