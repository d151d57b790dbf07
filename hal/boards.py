"""The boards that the box runs on, as data. Pins are BCM numbers."""

from collections.abc import Mapping
from typing import NamedTuple

from hal.protocols import Key

SPI_DATA_PINS = {"SPI MISO": 9, "SPI MOSI": 10, "SPI clock": 11}
SPI_SELECT_PINS = {"SPI CE0": 8, "SPI CE1": 7}  # the kernel holds both, whichever is used
I2C_PINS = {"I2C data": 2, "I2C clock": 3}
UART_PINS = {"the printer's serial line (TX)": 14, "the printer's serial line (RX)": 15}


class Spi(NamedTuple):
    dc_pin: int
    reset_pin: int
    hertz: int
    port: int = 0
    chip_select: int = 0
    mode: int = 0
    busy_pin: int | None = None
    power_pin: int | None = None

    @property
    def name(self) -> str:
        return "spi"

    @property
    def node(self) -> str:
        return f"/dev/spidev{self.port}.{self.chip_select}"


class I2c(NamedTuple):
    address: int
    port: int = 1

    @property
    def name(self) -> str:
        return "i2c"

    @property
    def node(self) -> str:
        return f"/dev/i2c-{self.port}"


class KnobPins(NamedTuple):
    """A rotary encoder. If it turns the wrong way, swap `a_pin` and `b_pin`."""

    a_pin: int
    b_pin: int
    push_pin: int | None = None


class Board(NamedTuple):
    name: str
    controller: str
    size: tuple[int, int]
    """As the player sees it."""
    rotation: int
    """Degrees clockwise, from the picture to the way that the controller scans."""
    bus: Spi | I2c
    key_pins: Mapping[Key, tuple[int, ...]]
    partial_refreshes: int = 30
    """The most that e-paper takes in a row, if no pause comes for a full refresh."""
    knob: KnobPins | None = None
    buzzer_pin: int | None = None

    @property
    def is_epaper(self) -> bool:
        return self.controller.startswith("epaper")

    @property
    def contacts(self) -> Mapping[Key, tuple[int, ...]]:
        """The pins of each key, with the knob's push among those of DRAW."""
        if not self.knob or self.knob.push_pin is None:
            return self.key_pins
        return {**self.key_pins, Key.DRAW: (*self.key_pins[Key.DRAW], self.knob.push_pin)}

    def turned(self, degrees: int) -> "Board":
        """The same board, with its picture turned clockwise."""
        width, height = self.size
        size = (height, width) if degrees % 180 else self.size
        return self._replace(size=size, rotation=(self.rotation + degrees) % 360)

    def pin_uses(self) -> list[tuple[str, int]]:
        """Each pin that the board needs, and what for."""
        if isinstance(self.bus, I2c):
            uses = list(I2C_PINS.items())
        else:
            uses = [*SPI_DATA_PINS.items(), *SPI_SELECT_PINS.items()]
            uses += _named_pins("display", self.bus)
        uses += [(f"keys.{key}", pin) for key, pins in self.key_pins.items() for pin in pins]
        if self.knob:
            uses += _named_pins("knob", self.knob)
        if self.buzzer_pin is not None:
            uses.append(("buzzer.pin", self.buzzer_pin))
        return uses


def _named_pins(part: str, wiring: Spi | KnobPins) -> list[tuple[str, int]]:
    return [
        (f"{part}.{field}", pin)
        for field, pin in wiring._asdict().items()
        if field.endswith("_pin") and pin is not None
    ]


WAVESHARE_OLED_HAT = Board(
    name="waveshare-oled-hat",
    controller="sh1106",
    size=(128, 64),
    rotation=180,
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
    rotation=0,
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

_EPAPER_HAT = Spi(dc_pin=25, reset_pin=17, hertz=4_000_000, busy_pin=24, power_pin=18)

WAVESHARE_EPAPER_2IN7 = Board(
    name="waveshare-epaper-2in7",
    controller="epaper-2in7-v2",
    size=(264, 176),
    rotation=270,
    bus=_EPAPER_HAT,
    key_pins={Key.DRAW: (19,), Key.UP: (5,), Key.DOWN: (6,), Key.BACK: (13,)},  # KEY4, 1, 2, 3
)

# Neighbours at the far end of the header, beside a ground pin.
_WIRED_KEYS = {
    Key.DRAW: (5,),
    Key.UP: (6,),
    Key.DOWN: (13,),
    Key.BACK: (19,),
    Key.MENU: (26,),
    Key.PRINT: (21,),
}
_WIRED_OLED = Spi(dc_pin=24, reset_pin=25, hertz=8_000_000)
_WAVESHARE_MODULE = _WIRED_OLED._replace(dc_pin=25, reset_pin=27)

DEFAULT_BOARD = WAVESHARE_OLED_HAT
BOARDS = {
    board.name: board
    for board in (
        WAVESHARE_OLED_HAT,
        ADAFRUIT_OLED_BONNET,
        WAVESHARE_EPAPER_2IN7,
        Board("ssd1309", "ssd1309", (128, 64), 0, _WIRED_OLED, _WIRED_KEYS),
        Board("ssd1322", "ssd1322", (256, 64), 0, _WIRED_OLED, _WIRED_KEYS),
        Board("ssd1327", "ssd1327", (128, 128), 0, _WAVESHARE_MODULE, _WIRED_KEYS),
        Board(
            "waveshare-epaper-2in13", "epaper-2in13-v4", (250, 122), 270, _EPAPER_HAT, _WIRED_KEYS
        ),
    )
}
