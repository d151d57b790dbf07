"""The monochrome OLED controllers."""

from typing import ClassVar

from PIL import Image, ImageChops

from simulator.chip import Chip, noise

WIDTH, HEIGHT, PAGES = 128, 64, 8
_SHARED_ARGUMENTS = dict.fromkeys([0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB], 1)


class OledChip(Chip):
    """Upright is both scans reversed, as modules are built."""

    ram_columns: ClassVar[int]

    def reset(self) -> None:
        super().reset()
        self._ram = [noise(self.ram_columns) for _ in range(PAGES)]
        self._page = self._column = 0
        self._on = self._inverted = self._columns_reversed = self._rows_reversed = False

    @property
    def lit(self) -> bool:
        return self._on

    def picture(self) -> Image.Image:
        if not self.lit:
            return Image.new("1", (WIDTH, HEIGHT))
        margin = (self.ram_columns - WIDTH) // 2
        image = Image.new("1", (WIDTH, HEIGHT))
        for number, page in enumerate(self._ram):
            # "1;R" reads bit 0 first, so each byte becomes one row of the page on its side.
            on_its_side = Image.frombytes("1", (8, self.ram_columns), bytes(page), "raw", "1;R")
            image.paste(on_its_side.transpose(Image.Transpose.TRANSPOSE), (-margin, 8 * number))
        if not self._columns_reversed:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if not self._rows_reversed:
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return ImageChops.invert(image) if self._inverted else image

    def _obey(self, opcode: int, arguments: list[int]) -> None:
        if opcode <= 0x0F:
            self._column = self._column & 0xF0 | opcode
        elif opcode <= 0x1F:
            self._column = (opcode & 0x0F) << 4 | self._column & 0x0F
        elif 0xB0 <= opcode <= 0xB7:
            self._page = opcode & 0x07
        elif opcode == 0x81:
            self.contrast = arguments[0]
        elif opcode in (0xA0, 0xA1):
            self._columns_reversed = opcode == 0xA1
        elif opcode in (0xC0, 0xC8):
            self._rows_reversed = opcode == 0xC8
        elif opcode in (0xA6, 0xA7):
            self._inverted = opcode == 0xA7
        elif opcode in (0xAE, 0xAF):
            self._on = opcode == 0xAF


class Sh1106Chip(OledChip):
    ram_columns = 132
    argument_counts: ClassVar = {**_SHARED_ARGUMENTS, 0xAD: 1}

    def data(self, data: bytes) -> None:
        fitting = data[: max(0, self.ram_columns - self._column)]
        self._ram[self._page][self._column : self._column + len(fitting)] = fitting
        self._column += len(fitting)


class Ssd1306Chip(OledChip):
    """Has page and horizontal addressing. No driver uses the vertical kind."""

    ram_columns = 128
    argument_counts: ClassVar = {**_SHARED_ARGUMENTS, 0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}

    def reset(self) -> None:
        super().reset()
        self._pump_on = self._horizontal = False
        self._left, self._right, self._top, self._bottom = 0, WIDTH - 1, 0, PAGES - 1

    @property
    def lit(self) -> bool:
        return self._on and self._pump_on

    def data(self, data: bytes) -> None:
        for byte in data:
            self._ram[self._page][self._column % WIDTH] = byte
            self._column += 1
            if self._column > self._right:
                self._column = self._left
                if self._horizontal:
                    self._page = self._page + 1 if self._page < self._bottom else self._top

    def _obey(self, opcode: int, arguments: list[int]) -> None:
        if opcode == 0x20:
            self._horizontal = arguments[0] & 0x03 == 0
        elif opcode == 0x21:
            self._left, self._right = (column % WIDTH for column in arguments)
            self._column = self._left
        elif opcode == 0x22:
            self._top, self._bottom = (page % PAGES for page in arguments)
            self._page = self._top
        elif opcode == 0x8D:
            self._pump_on = bool(arguments[0] & 0x04)
        else:
            super()._obey(opcode, arguments)


class Ssd1309Chip(Ssd1306Chip):
    """Has no charge pump: its module makes the high voltage."""

    @property
    def lit(self) -> bool:
        return self._on
