"""The boards that the box runs on, as data. Pins are BCM numbers."""

from collections.abc import Mapping
from typing import NamedTuple

from hal.protocols import Key


class Spi(NamedTuple):
    dc_pin: int
    reset_pin: int
    hertz: int
    port: int = 0
    chip_select: int = 0


class I2c(NamedTuple):
    address: int
    port: int = 1


class Board(NamedTuple):
    name: str
    controller: str
    size: tuple[int, int]
    upside_down: bool
    bus: Spi | I2c
    key_pins: Mapping[Key, tuple[int, ...]]


WAVESHARE_OLED_HAT = Board(
    name="waveshare-oled-hat",
    controller="sh1106",
    size=(128, 64),
    upside_down=True,
    bus=Spi(dc_pin=24, reset_pin=25, hertz=2_000_000),  # the most that the SH1106 is rated for
    key_pins={
        Key.DRAW: (21, 13),  # KEY1, stick pressed
        Key.UP: (6,),
        Key.DOWN: (19,),
        Key.BACK: (5,),  # stick left
        Key.MENU: (20,),  # KEY2
        Key.PRINT: (16,),  # KEY3
    },
)

ADAFRUIT_OLED_BONNET = Board(
    name="adafruit-oled-bonnet",
    controller="ssd1306",
    size=(128, 64),
    upside_down=False,
    bus=I2c(address=0x3C),
    key_pins={
        Key.DRAW: (5, 4),  # button #5, stick pressed
        Key.UP: (17,),
        Key.DOWN: (22,),
        Key.BACK: (27,),  # stick left
        Key.MENU: (6,),  # button #6
        Key.PRINT: (23,),  # stick right
    },
)

DEFAULT_BOARD = WAVESHARE_OLED_HAT
BOARDS = {board.name: board for board in (WAVESHARE_OLED_HAT, ADAFRUIT_OLED_BONNET)}
