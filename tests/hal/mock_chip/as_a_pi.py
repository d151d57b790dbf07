"""Runs a command of the box in a folder that stands for a Pi. lgpio and gpiozero are real."""

import os
import sys
from pathlib import Path

from gpiozero.pins import local

from firmware import config, paths
from hal import pi

FOLDER = Path(os.environ["MOCK_CHIP"])


class SpiBus:
    def __init__(self, wiring):
        self._file = (FOLDER / "spi").open("ab", buffering=0)
        self.write, self.close = self._file.write, self._file.close


class I2cBus:
    """Nothing is fitted on it."""

    def __init__(self, wiring):
        self.close = lambda: None

    def write(self, data):
        raise OSError(121, "Remote I/O error")


local.get_pi_revision = lambda: 0xA02082
pi.MODEL_FILE, pi.DEVICES, pi.SpiBus, pi.I2cBus = FOLDER / "model", FOLDER, SpiBus, I2cBus
pi.usb_keys = lambda: None  # it would take the keyboard of whoever runs the tests
paths.PACK_FOLDERS, config.DEFAULT_FILE = [FOLDER / "card"], FOLDER / "config.toml"

if sys.argv[1] == "-c":
    exec(sys.argv[2])
else:
    from firmware.cli import main

    sys.exit(main())
