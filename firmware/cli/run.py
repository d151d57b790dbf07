"""Be the box, on a Raspberry Pi."""

import argparse
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from firmware import paths
from firmware.card_config import Chosen, card_file, choose_config
from firmware.cli.common import add_config_argument, usual_data_dir
from firmware.cli.starting import starting_up
from firmware.config import DEFAULT_FILE, load_config, read_settings
from firmware.device.watchdog import Watchdog
from firmware.errors import UserError
from firmware.phone.address import ON_THE_BOX

if TYPE_CHECKING:
    from firmware.device.device import Device

CARD_TROUBLE = "AUTOMABOX_CARD_TROUBLE"
"""Tells a second attempt why the first, with the card's config, failed."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)


def run(args: argparse.Namespace) -> int:
    watchdog = Watchdog(os.environ, time.monotonic)
    with ExitStack() as opened:
        with starting_up():
            device = _start(_choose_config(args.config), opened)
        for request in (signal.SIGTERM, signal.SIGINT):
            signal.signal(request, lambda *_: device.loop.stop())
        watchdog.ready()
        while device.loop.running:
            device.loop.pump(watchdog.feed())
    return 0


def _choose_config(named: Path | None) -> Chosen:
    if named or CARD_TROUBLE in os.environ:
        return Chosen(load_config(named), card_trouble=os.environ.get(CARD_TROUBLE, ""))
    return choose_config(read_settings(None), DEFAULT_FILE, card_file(paths.PACK_FOLDERS))


def _start(chosen: Chosen, opened: ExitStack) -> "Device":
    from firmware.device.build import build_device
    from firmware.device.cannot_start import card_config_ignored, show_cannot_start
    from hal.pi import SetupError, open_hardware, speaker, usb_keys

    config = chosen.config
    if chosen.card_trouble:
        print(f"automabox: the card's config is ignored: {chosen.card_trouble}", file=sys.stderr)
    data_dir = (config.data_dir or usual_data_dir()).absolute()  # lgpio may change directory
    try:
        hardware, buzzer = opened.enter_context(open_hardware(config.board, config.printer))
    except SetupError as error:
        if chosen.card:
            _start_again_without_the_card(f"{config.board.name}: {error.problem}")
        raise UserError(str(error)) from error
    power_off = _power_switch()
    try:
        device = build_device(
            hardware,
            data_dir,
            pack_folders=paths.PACK_FOLDERS,
            power_off=power_off,
            phone=ON_THE_BOX,
            buzzer=buzzer,
            usb_keys=usb_keys() if config.usb_keys else None,
            open_speaker=lambda: speaker(config.voice),
        )
    except UserError as error:
        if power_off:  # so this is the service, and nobody is reading a terminal
            show_cannot_start(hardware.display, str(error), time.sleep)
        raise
    opened.enter_context(closing(device))
    if chosen.card_trouble:
        device.do(lambda: card_config_ignored(chosen.card_trouble))
    return device


def _start_again_without_the_card(trouble: str) -> NoReturn:
    """As a new program, since keys may be dead in one where lgpio has closed a chip."""
    os.execve(sys.executable, sys.orig_argv, os.environ | {CARD_TROUBLE: trouble})


def _power_switch() -> Callable[[], None] | None:
    """Only the installed service has one, and it needs no privilege to use it."""
    if not (folder := os.environ.get("RUNTIME_DIRECTORY")):
        return None

    def power_off() -> None:
        try:
            Path(folder, paths.POWER_OFF_REQUEST).touch()
        except OSError as error:
            raise UserError(f"the box could not ask to shut down: {error.strerror}") from error

    return power_off
