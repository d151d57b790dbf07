"""OLED panels. luma.oled sets the chip up; frames are sent as differences."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, ClassVar

from luma.oled.device import sh1106, ssd1306, ssd1309, ssd1322, ssd1327
from PIL import Image

from hal.links import Link, no_answer
from hal.pages import PAGE_HEIGHT, Change, changes, check_frame, pack
from hal.protocols import DisplayError


class Oled(ABC):
    is_epaper = False
    _luma_class: ClassVar[Any]
    _luma_options: ClassVar[Mapping[str, str]] = {}
    _full_contrast = 0x7F
    _dim_contrast = 0x01
    _columns_per_address = 1
    _reset_seconds = (0.01, 0.1)  # held, then left to recover

    def __init__(self, link: Link, size: tuple[int, int], *, rotation: int = 0) -> None:
        self.size = size
        self._link = link
        self._rotation = rotation
        self._pages: list[bytes] | None = None  # the chip's RAM; None when that is not known
        self._blank = [bytes(size[0])] * (size[1] // PAGE_HEIGHT)
        self._dimmed = self._asleep = False
        # luma keeps every device alive until exit, so restarts initialise this one again.
        self._chip = object.__new__(self._luma_class)
        self._chip.clear = self._clear  # luma's own goes pixel by pixel
        self.restart()

    def show(self, image: Image.Image, *, clean: bool = False) -> None:
        check_frame(image, self.size)
        pages = pack(image, self._rotation)
        on_chip = self._pages or self._initialise()
        self._talk(self._send, changes(on_chip, pages, self._columns_per_address))
        if self._dimmed:
            self._talk(self._chip.contrast, self._full_contrast)
        if self._asleep:
            self._talk(self._chip.show)
        self._pages = pages
        self._dimmed = self._asleep = False

    def dim(self) -> None:
        self._talk(self._chip.contrast, self._dim_contrast)
        self._dimmed = True

    def sleep(self) -> None:
        self._talk(self._chip.hide)
        self._asleep = True

    def restart(self) -> None:
        self._pages = self._initialise()

    def close(self) -> None:
        if not self._asleep:
            with suppress(DisplayError):
                self.sleep()
        self._asleep = True
        self._link.cleanup()

    def _initialise(self) -> list[bytes]:
        """Reset the chip, light it, and return its blank pages."""
        self._talk(self._link.reset, *self._reset_seconds)
        set_up = self._luma_class.__init__
        self._talk(set_up, self._chip, self._link, *self.size, **self._luma_options)
        self._chip.persist = True  # or luma would write to the closed bus at exit
        self._dimmed = self._asleep = False
        return self._blank

    def _clear(self) -> None:
        self._send([(page, range(len(data)), data) for page, data in enumerate(self._blank)])

    def _talk(self, to_the_chip: Callable[..., None], *values: object, **named: object) -> None:
        try:
            to_the_chip(*values, **named)
        except OSError as error:
            self._pages = None
            raise no_answer(error) from error

    @abstractmethod
    def _send(self, changed: Iterable[Change]) -> None: ...


class Ssd1306(Oled):
    _luma_class = ssd1306
    _full_contrast = 0xCF
    SET_COLUMNS = 0x21
    SET_PAGES = 0x22

    def _send(self, changed: Iterable[Change]) -> None:
        # The chip wraps within its window, so like spans on adjoining pages share one.
        windows: list[tuple[int, range, bytes]] = []
        below = None
        for page, columns, data in changed:
            if below == (page, columns):
                top, _, above = windows.pop()
                windows.append((top, columns, above + data))
            else:
                windows.append((page, columns, data))
            below = page + 1, columns
        for top, columns, data in windows:
            bottom = top + len(data) // len(columns) - 1
            self._link.command(
                self.SET_COLUMNS, columns[0], columns[-1], self.SET_PAGES, top, bottom
            )
            self._link.data(data)


class Ssd1309(Ssd1306):
    _luma_class = ssd1309
    _reset_seconds = (0.1, 0.15)


class Sh1106(Oled):
    _luma_class = sh1106
    SET_PAGE = 0xB0
    SET_COLUMN_HIGH = 0x10
    FIRST_COLUMN = 2  # the glass shows the middle 128 of 132

    def _send(self, changed: Iterable[Change]) -> None:
        for page, columns, data in changed:
            high, low = divmod(self.FIRST_COLUMN + columns.start, 16)
            self._link.command(self.SET_PAGE | page, low, self.SET_COLUMN_HIGH | high)
            self._link.data(data)


class GreyOled(Oled):
    """Has four bits a pixel, of which the box uses black and white."""

    _luma_options: ClassVar = {"mode": "1"}
    _dim_contrast = 0x10
    _reset_seconds = (0.1, 0.15)
    SET_COLUMNS = 0x15
    SET_ROWS = 0x75
    BITS = 4

    def _send(self, changed: Iterable[Change]) -> None:
        for page, columns, data in changed:
            strip = Image.frombytes("1", (PAGE_HEIGHT, len(columns)), data, "raw", "1;R")
            strip = strip.transpose(Image.Transpose.TRANSPOSE)
            # Stretched, each pixel becomes four equal bits, which Pillow packs in C.
            pixels = strip.resize((self.BITS * strip.width, PAGE_HEIGHT)).tobytes()
            self._write(columns, range(page * PAGE_HEIGHT, (page + 1) * PAGE_HEIGHT), pixels)

    @abstractmethod
    def _write(self, columns: range, rows: range, pixels: bytes) -> None: ...


class Ssd1322(GreyOled):
    _luma_class = ssd1322
    _columns_per_address = 4
    FIRST_ADDRESS = 28  # the glass shows the middle 256 of 480 columns
    WRITE_RAM = 0x5C

    def _write(self, columns: range, rows: range, pixels: bytes) -> None:
        left, right = (self.FIRST_ADDRESS + x // 4 for x in (columns[0], columns[-1]))
        self._chip.command(self.SET_COLUMNS, left, right)
        self._chip.command(self.SET_ROWS, rows[0], rows[-1])
        self._chip.command(self.WRITE_RAM)
        self._chip.data(pixels)


class Ssd1327(GreyOled):
    _luma_class = ssd1327
    _columns_per_address = 2
    LEFT_PIXEL_LOW = bytes.maketrans(b"\xf0\x0f", b"\x0f\xf0")

    def _write(self, columns: range, rows: range, pixels: bytes) -> None:
        self._chip.command(
            self.SET_COLUMNS, columns[0] // 2, columns[-1] // 2, self.SET_ROWS, rows[0], rows[-1]
        )
        self._chip.data(pixels.translate(self.LEFT_PIXEL_LOW))


DRIVERS: Mapping[str, type[Oled]] = {
    "sh1106": Sh1106,
    "ssd1306": Ssd1306,
    "ssd1309": Ssd1309,
    "ssd1322": Ssd1322,
    "ssd1327": Ssd1327,
}
