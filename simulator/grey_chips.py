"""The OLED controllers that keep four bits for each pixel."""

from collections.abc import Mapping
from typing import ClassVar

from PIL import Image

from simulator.chip import Chip, WindowedRam

SET_COLUMNS, SET_ROWS, REMAP = 0x15, 0x75, 0xA0


class GreyChip(Chip):
    size: ClassVar[tuple[int, int]]
    ram_width: ClassVar[int]
    pixels_per_column: ClassVar[int]
    contrast_command: ClassVar[int]
    upright_remap: ClassVar[int]
    """How modules are wired. With any other scan, the picture comes out mirrored."""

    def reset(self) -> None:
        super().reset()
        self._ram = WindowedRam(self.ram_width // 2, 128)
        self._on = self._upright = False

    def picture(self) -> Image.Image:
        if not self._on:
            return Image.new("1", self.size)
        greys = Image.frombytes("L", (self.ram_width, 128), self._pixel_pairs(), "raw", "L;4")
        margin = (self.ram_width - self.size[0]) // 2
        glass = greys.crop((margin, 0, margin + self.size[0], self.size[1]))
        glass = glass.convert("1", dither=Image.Dither.NONE)
        return glass if self._upright else glass.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _pixel_pairs(self) -> bytes:
        """The RAM, with the left pixel of each byte in its high half."""
        return bytes(self._ram.cells)

    def _obey(self, opcode: int, arguments: list[int]) -> None:
        if opcode == SET_COLUMNS:
            first, last = arguments
            size = self.pixels_per_column // 2
            self._ram.set_columns(first * size, (last + 1) * size - 1)
        elif opcode == SET_ROWS:
            self._ram.set_rows(*arguments)
        elif opcode == REMAP:
            self._upright = arguments[0] == self.upright_remap
        elif opcode == self.contrast_command:
            self.contrast = arguments[0]
        elif opcode in (0xAE, 0xAF):
            self._on = opcode == 0xAF


class Ssd1322Chip(GreyChip):
    """Arguments arrive as data, and pixels only after the command to write."""

    size = (256, 64)
    ram_width = 480
    pixels_per_column = 4
    contrast_command = 0xC1
    upright_remap = 0x14
    argument_counts: ClassVar[Mapping[int, int]] = {SET_COLUMNS: 2, SET_ROWS: 2, REMAP: 2, 0xC1: 1}
    WRITE_RAM = 0x5C

    def command(self, codes: bytes) -> None:
        self._begin(codes)

    def data(self, data: bytes) -> None:
        if self._opcode == self.WRITE_RAM:
            self._ram.write(data)
        elif self._unfinished:
            self._take(data)


class Ssd1327Chip(GreyChip):
    size = (128, 128)
    ram_width = 128
    pixels_per_column = 2
    contrast_command = 0x81
    upright_remap = 0x53
    argument_counts: ClassVar[Mapping[int, int]] = {
        **dict.fromkeys(
            [0x81, 0xA0, 0xA1, 0xA2, 0xA8, 0xAB, 0xB1, 0xB3, 0xB6, 0xBC, 0xBE, 0xD5], 1
        ),
        SET_COLUMNS: 2,
        SET_ROWS: 2,
        0xB8: 8,
    }
    _HALVES_SWAPPED = bytes(byte % 16 * 16 + byte // 16 for byte in range(256))

    def data(self, data: bytes) -> None:
        self._ram.write(data)

    def _pixel_pairs(self) -> bytes:
        return super()._pixel_pairs().translate(self._HALVES_SWAPPED)
