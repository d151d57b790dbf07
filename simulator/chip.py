"""What the virtual display controllers have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from PIL import Image

_NOISE = bytes(index * 167 % 251 for index in range(251))


def noise(length: int) -> bytearray:
    """RAM at power-on, so that a driver that skips a step is seen to."""
    return bytearray((_NOISE * (length // len(_NOISE) + 1))[:length])


class Chip(ABC):
    """Turns the bytes sent to it back into pixels."""

    argument_counts: ClassVar[Mapping[int, int]]

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._unfinished: list[int] = []
        self._opcode: int | None = None
        self.contrast = 0x7F

    def command(self, codes: bytes) -> None:
        self._take(codes)

    @abstractmethod
    def data(self, data: bytes) -> None: ...

    @abstractmethod
    def picture(self) -> Image.Image:
        """The glass as a mode-1 image, 1 being lit or inked."""

    @abstractmethod
    def _obey(self, opcode: int, arguments: list[int]) -> None:
        """Commands for timing and voltages change no pixel, and are passed over."""

    def _begin(self, opcodes: bytes) -> None:
        """For the chips that take arguments as data: each command byte is a new command."""
        for opcode in opcodes:
            self._unfinished, self._opcode = [], opcode
            self._take(bytes([opcode]))

    def _take(self, codes: bytes) -> None:
        for code in codes:
            self._unfinished.append(code)
            opcode, *arguments = self._unfinished
            if len(arguments) == self.argument_counts.get(opcode, 0):
                self._unfinished = []
                self._obey(opcode, arguments)


class WindowedRam:
    """Rows of bytes. Writes fill a window from left to right, then downwards, and wrap round."""

    def __init__(self, row_bytes: int, rows: int) -> None:
        self.cells = noise(row_bytes * rows)
        self._row_bytes, self._row_count = row_bytes, rows
        self.open_window()

    def open_window(self) -> None:
        self.set_columns(0, self._row_bytes - 1)
        self.set_rows(0, self._row_count - 1)

    def set_columns(self, first: int, last: int) -> None:
        self._columns, self.column = range(first, min(last + 1, self._row_bytes)), first

    def set_rows(self, first: int, last: int) -> None:
        self._rows, self.row = range(first, min(last + 1, self._row_count)), first

    def write(self, data: bytes) -> None:
        while data and self.column in self._columns and self.row in self._rows:
            piece = data[: self._columns.stop - self.column]
            start = self.row * self._row_bytes + self.column
            self.cells[start : start + len(piece)] = piece
            data, self.column = data[len(piece) :], self.column + len(piece)
            if self.column == self._columns.stop:
                self.column = self._columns.start
                self.row = self.row + 1 if self.row + 1 in self._rows else self._rows.start
