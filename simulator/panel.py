"""A virtual panel: a chip, the bus that reaches it, and the glass that a player looks at."""

import errno
from collections.abc import Callable, Mapping
from threading import Lock
from typing import NamedTuple

from gpiozero.pins.mock import MockFactory
from PIL import Image

from hal.boards import Board, Spi
from hal.protocols import Display
from simulator.chip import Chip
from simulator.epaper_chip import Ssd1680Chip
from simulator.grey_chips import Ssd1322Chip, Ssd1327Chip
from simulator.oled_chips import Sh1106Chip, Ssd1306Chip, Ssd1309Chip

I2C_DATA_BIT = 0x40
DIMMED_BELOW = 0x20
CHIPS: Mapping[str, Callable[[], Chip]] = {
    "sh1106": Sh1106Chip,
    "ssd1306": Ssd1306Chip,
    "ssd1309": Ssd1309Chip,
    "ssd1322": Ssd1322Chip,
    "ssd1327": Ssd1327Chip,
    "epaper-2in7-v2": lambda: Ssd1680Chip((176, 264)),
    "epaper-2in13-v4": lambda: Ssd1680Chip((122, 250)),
}


class Glass(NamedTuple):
    picture: Image.Image
    dimmed: bool


class VirtualPanel:
    """The display's `Bus`. One thread may write to it while another looks."""

    def __init__(self, board: Board, pins: MockFactory) -> None:
        self.glitch_due = False
        self.connected = True
        self.chip = CHIPS[board.controller]()
        self._rotation = board.rotation
        self._lock = Lock()
        self._dc = self._reset = self._busy = None
        if isinstance(board.bus, Spi):
            self._dc, self._reset = pins.pin(board.bus.dc_pin), pins.pin(board.bus.reset_pin)
            self._busy = None if board.bus.busy_pin is None else pins.pin(board.bus.busy_pin)

    @property
    def flashing(self) -> bool:
        return isinstance(self.chip, Ssd1680Chip) and self.chip.flashing

    def write(self, data: bytes) -> None:
        with self._lock:
            if self.glitch_due or not self.connected:
                self.glitch_due = False
                self.chip.reset()
                raise OSError(errno.EIO, "Input/output error")
            self._notice_reset()
            if self._dc is not None:
                is_data = self._dc.state
                self._dc.clear_states()  # mock pins remember every level, without end
            else:
                is_data, data = data[0] & I2C_DATA_BIT, data[1:]
            if is_data:
                self.chip.data(data)
            else:
                self.chip.command(data)
            self._signal_busy(after=0)

    def elapse(self, seconds: float) -> None:
        """The chip's only clock is the time that its driver waits."""
        with self._lock:
            self._notice_reset()
            self._signal_busy(after=seconds)

    def close(self) -> None:
        """There is nothing to release, and the glass can still be looked at."""

    def look(self) -> Glass:
        with self._lock:
            picture, contrast = self.chip.picture(), self.chip.contrast
        return Glass(picture.rotate(self._rotation, expand=True), dimmed=contrast < DIMMED_BELOW)

    def _notice_reset(self) -> None:
        if self._reset is not None:
            if any(not level.state for level in self._reset.states):
                self.chip.reset()
            self._reset.clear_states()

    def _signal_busy(self, after: float) -> None:
        if self._busy is not None and isinstance(self.chip, Ssd1680Chip):
            self.chip.elapse(after)
            (self._busy.drive_high if self.chip.busy else self._busy.drive_low)()
            self._busy.clear_states()


class WatchedDisplay:
    """The real driver, and a call after each thing it finishes: a bus marks no end of frame."""

    def __init__(self, display: Display, when_done: Callable[[], None]) -> None:
        self.size = display.size
        self.is_epaper = display.is_epaper
        self.restart = display.restart
        self.close = display.close
        self._display = display
        self._when_done = when_done

    def show(self, image: Image.Image, *, clean: bool = False) -> None:
        self._display.show(image, clean=clean)
        self._when_done()

    def dim(self) -> None:
        self._display.dim()
        self._when_done()

    def sleep(self) -> None:
        self._display.sleep()
        self._when_done()
