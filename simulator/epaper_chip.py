"""An SSD1680 and its glass, as unforgiving as the worst reports of the real ones."""

from collections.abc import Mapping
from typing import ClassVar

from PIL import Image, ImageChops

from simulator.chip import Chip, WindowedRam, noise

RAM_SIZE = (176, 296)
NEW_IMAGE, OLD_IMAGE = 0x24, 0x26
FULL_UPDATE, PARTIAL_UPDATE = 0xF7, 0xFF
FULL_SECONDS, PARTIAL_SECONDS, SOFT_RESET_SECONDS = 2.0, 0.3, 0.01


class Ssd1680Chip(Chip):
    """It hears nothing while busy or asleep, and sleep costs it both its images."""

    argument_counts: ClassVar[Mapping[int, int]] = {
        **dict.fromkeys([0x10, 0x22, 0x4E], 1),
        **dict.fromkeys([0x44, 0x4F], 2),
        0x45: 4,
    }

    def __init__(self, size: tuple[int, int]) -> None:
        self.refreshes: list[str] = []
        self.ghost = Image.new("1", size)
        """Ink that partial refreshes have erased, which can still be made out."""
        self._glass = Image.frombytes("1", size, bytes(noise(size[0] * size[1])))
        row_bytes, rows = RAM_SIZE[0] // 8, RAM_SIZE[1]
        self._rams = {name: WindowedRam(row_bytes, rows) for name in (NEW_IMAGE, OLD_IMAGE)}
        super().__init__()

    def reset(self) -> None:
        super().reset()
        self.asleep = False
        self._busy_for = 0.0
        self._update = 0
        for ram in self._rams.values():
            ram.open_window()

    @property
    def busy(self) -> bool:
        return self.asleep or self._busy_for > 0

    @property
    def flashing(self) -> bool:
        return self._busy_for > 0 and self._update == FULL_UPDATE

    def elapse(self, seconds: float) -> None:
        self._busy_for -= seconds

    def command(self, codes: bytes) -> None:
        self._unfinished, self._opcode = [], None
        if not self.busy:
            self._begin(codes)

    def data(self, data: bytes) -> None:
        if self._opcode in self._rams:
            self._rams[self._opcode].write(data)
        elif self._unfinished:
            self._take(data)

    def picture(self) -> Image.Image:
        return self._glass

    def _obey(self, opcode: int, arguments: list[int]) -> None:
        if opcode == 0x12:
            self.reset()
            self._busy_for = SOFT_RESET_SECONDS
        elif opcode == 0x22:
            self._update = arguments[0]
        elif opcode == 0x20:
            self._refresh()
        elif opcode == 0x10:
            self.asleep = True
            for ram in self._rams.values():
                ram.cells = noise(len(ram.cells))
        else:
            for ram in self._rams.values():
                _address(ram, opcode, arguments)

    def _refresh(self) -> None:
        new = self._ink(NEW_IMAGE)
        if self._update == FULL_UPDATE:
            self._glass, self.ghost = new, Image.new("1", new.size)
            self._busy_for = FULL_SECONDS
            self.refreshes.append("full")
        elif self._update == PARTIAL_UPDATE:
            driven = ImageChops.logical_xor(new, self._ink(OLD_IMAGE))
            before, self._glass = self._glass, Image.composite(new, self._glass, driven)
            erased = ImageChops.logical_and(before, ImageChops.logical_xor(before, self._glass))
            self.ghost = ImageChops.logical_or(self.ghost, erased)
            self._busy_for = PARTIAL_SECONDS
            self.refreshes.append("partial")

    def _ink(self, name: int) -> Image.Image:
        whole = Image.frombytes("1", RAM_SIZE, bytes(self._rams[name].cells), "raw", "1;I")
        return whole.crop((0, 0, *self._glass.size))


def _address(ram: WindowedRam, opcode: int, arguments: list[int]) -> None:
    first, last = (int.from_bytes(arguments[at : at + 2], "little") for at in (0, 2))
    if opcode == 0x44:
        ram.set_columns(*arguments)
    elif opcode == 0x45:
        ram.set_rows(first, last)
    elif opcode == 0x4E:
        ram.column = first
    elif opcode == 0x4F:
        ram.row = first
