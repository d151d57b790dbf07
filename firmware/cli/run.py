"""Be the box, on a Raspberry Pi."""

import argparse
import signal
from contextlib import closing
from pathlib import Path

from firmware.cli.common import default_data_dir
from firmware.config import DEFAULT_FILE, Config, load_config
from firmware.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"default: {DEFAULT_FILE}, if it exists"
    )


def run(args: argparse.Namespace) -> int:
    from firmware.build import build_device
    from hal.pi import SetupError, open_hardware

    config = _config(args.config)
    data_dir = config.data_dir or default_data_dir()
    try:
        with (
            open_hardware(config.board, config.printer) as hardware,
            closing(build_device(hardware, data_dir)) as device,
        ):
            for request in (signal.SIGTERM, signal.SIGINT):
                signal.signal(request, lambda *_: device.stop())
            device.run()
    except SetupError as error:
        raise UserError(str(error)) from error
    return 0


def _config(file: Path | None) -> Config:
    if file is None and not DEFAULT_FILE.exists():
        return Config()
    return load_config(file or DEFAULT_FILE)
