"""Monochrome OLED panels. luma.oled sets the chip up; frames are sent as differences."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

from luma.oled.device import sh1106, ssd1306
from PIL import Image

from hal.links import Link
from hal.pages import Change, changes, pack
from hal.protocols import DisplayError

DIM_CONTRAST = 0x01


class Oled(ABC):
    is_epaper = False
    _luma_class: ClassVar[Any]
    _full_contrast: ClassVar[int]

    def __init__(self, link: Link, size: tuple[int, int], *, upside_down: bool = False) -> None:
        self.size = size
        self._link = link
        self._upside_down = upside_down
        self._pages: list[bytes] | None = None  # the chip's RAM; None when that is not known
        self._dimmed = self._asleep = False
        # luma keeps every device alive until exit, so restarts initialise this one again.
        self._chip = object.__new__(self._luma_class)
        self.restart()

    def show(self, image: Image.Image, *, clean: bool = False) -> None:
        if (image.mode, image.size) != ("1", self.size):
            raise ValueError(f"expected a mode-1 image of {self.size}, not {image!r}")
        pages = pack(image, upside_down=self._upside_down)
        on_chip = self._pages or self._initialise()
        with self._talking():
            self._send(changes(on_chip, pages))
            if self._dimmed:
                self._chip.contrast(self._full_contrast)
            if self._asleep:
                self._chip.show()
        self._pages = pages
        self._dimmed = self._asleep = False

    def dim(self) -> None:
        with self._talking():
            self._chip.contrast(DIM_CONTRAST)
        self._dimmed = True

    def sleep(self) -> None:
        with self._talking():
            self._chip.hide()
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
        with self._talking():
            self._link.reset()
            self._luma_class.__init__(self._chip, self._link, *self.size)
        self._chip.persist = True  # or luma would write to the closed bus at exit
        self._dimmed = self._asleep = False
        return pack(Image.new("1", self.size))

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._pages = None
            raise DisplayError(f"the display does not answer: {error.strerror or error}") from error

    @abstractmethod
    def _send(self, changed: Iterable[Change]) -> None: ...


class Ssd1306(Oled):
    _luma_class = ssd1306
    _full_contrast = 0xCF
    SET_COLUMNS = 0x21
    SET_PAGES = 0x22

    def _send(self, changed: Iterable[Change]) -> None:
        # The chip wraps within its window, so like spans on adjoining pages share one.
        windows: list[list[Change]] = []
        for change in changed:
            if windows and windows[-1][-1][:2] == (change.page - 1, change.columns):
                windows[-1].append(change)
            else:
                windows.append([change])
        for window in windows:
            columns, top, bottom = window[0].columns, window[0].page, window[-1].page
            self._chip.command(
                self.SET_COLUMNS, columns[0], columns[-1], self.SET_PAGES, top, bottom
            )
            self._chip.data(b"".join(change.data for change in window))


class Sh1106(Oled):
    _luma_class = sh1106
    _full_contrast = 0x7F
    SET_PAGE = 0xB0
    SET_COLUMN_HIGH = 0x10
    FIRST_COLUMN = 2  # the glass shows the middle 128 of 132

    def _send(self, changed: Iterable[Change]) -> None:
        for page, columns, data in changed:
            high, low = divmod(self.FIRST_COLUMN + columns.start, 16)
            self._chip.command(self.SET_PAGE | page, low, self.SET_COLUMN_HIGH | high)
            self._chip.data(data)
