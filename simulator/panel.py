"""A virtual panel: a chip, the bus that reaches it, and the glass that a player looks at."""

import errno
from collections.abc import Callable
from threading import Lock
from typing import NamedTuple

from gpiozero.pins.mock import MockFactory
from PIL import Image

from hal.boards import Board, Spi
from hal.protocols import Display
from simulator.oled_chips import CHIPS

I2C_DATA_BIT = 0x40
DIMMED_BELOW = 0x20


class Glass(NamedTuple):
    picture: Image.Image
    dimmed: bool


class VirtualPanel:
    """The display's `Bus`. One thread may write to it while another looks."""

    def __init__(self, board: Board, pins: MockFactory) -> None:
        self.bytes_received = 0
        self.glitch_due = False
        self._chip = CHIPS[board.controller]()
        self._upside_down = board.upside_down
        self._lock = Lock()
        self._dc = self._reset = None
        if isinstance(board.bus, Spi):
            self._dc, self._reset = pins.pin(board.bus.dc_pin), pins.pin(board.bus.reset_pin)

    def write(self, data: bytes) -> None:
        with self._lock:
            if self.glitch_due:
                self.glitch_due = False
                self._chip.reset()
                raise OSError(errno.EIO, "Input/output error")
            self.bytes_received += len(data)
            if self._dc is not None and self._reset is not None:
                if any(not level.state for level in self._reset.states):
                    self._chip.reset()
                is_data = self._dc.state
                # Mock pins remember every level, which would grow without end.
                self._reset.clear_states()
                self._dc.clear_states()
            else:
                is_data, data = data[0] & I2C_DATA_BIT, data[1:]
            if is_data:
                self._chip.data(data)
            else:
                self._chip.command(data)

    def close(self) -> None:
        """There is nothing to release, and the glass can still be looked at."""

    def look(self) -> Glass:
        with self._lock:
            picture, contrast = self._chip.picture(), self._chip.contrast
        if self._upside_down:
            picture = picture.transpose(Image.Transpose.ROTATE_180)
        return Glass(picture, dimmed=contrast < DIMMED_BELOW)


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
