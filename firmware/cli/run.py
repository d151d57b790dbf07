"""Be the box, on a Raspberry Pi."""

import argparse
import os
import signal
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from firmware import places
from firmware.cli.common import add_config_argument, usual_data_dir
from firmware.config import load_config
from firmware.errors import UserError
from firmware.watchdog import Watchdog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)


def run(args: argparse.Namespace) -> int:
    from firmware.build import build_device
    from firmware.refusal import show_refusal
    from hal.pi import SetupError, open_hardware

    config = load_config(args.config)
    data_dir = (config.data_dir or usual_data_dir()).absolute()  # lgpio may change directory
    watchdog = Watchdog(os.environ, time.monotonic)
    try:
        with open_hardware(config.board, config.printer) as hardware:
            power_off = _power_switch()
            try:
                device = build_device(
                    hardware, data_dir, pack_folders=places.PACK_FOLDERS, power_off=power_off
                )
            except UserError as error:
                if power_off:  # so this is the service, and nobody is reading a terminal
                    show_refusal(hardware.display, str(error), time.sleep)
                raise
            with closing(device):
                for request in (signal.SIGTERM, signal.SIGINT):
                    signal.signal(request, lambda *_: device.stop())
                watchdog.ready()
                while device.running:
                    device.pump(watchdog.feed())
    except SetupError as error:
        raise UserError(str(error)) from error
    return 0


def _power_switch() -> Callable[[], None] | None:
    """Only the installed service has one, and it needs no privilege to use it."""
    if not (folder := os.environ.get("RUNTIME_DIRECTORY")):
        return None

    def power_off() -> None:
        try:
            Path(folder, places.POWER_OFF_REQUEST).touch()
        except OSError as error:
            raise UserError(f"the box could not ask to shut down: {error.strerror}") from error

    return power_off
