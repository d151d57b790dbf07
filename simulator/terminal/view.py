"""Lays the panel and the paper out as lines of text."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from PIL import Image

from hal.protocols import Slip, TextLine
from simulator import bindings
from simulator.panel import Glass
from simulator.printer import CELL_DOTS

PLAIN = "\x1b[0m"
LIT = "\x1b[38;5;231;48;5;16m"
DIMMED = "\x1b[38;5;244;48;5;16m"
PAPER = "\x1b[38;5;16;48;5;255m"
BOLD, NOT_BOLD = "\x1b[1m", "\x1b[22m"
SCROLL_LINES = 4
CAPTION_LINES = 3
HELP = "  ".join(f"{hint} {key.upper()}" for key, hint in bindings.HINTS.items())
MORE_HELP = "Tab paper  PgUp PgDn scroll it  F6 F7 F8 faults  F9 mend  Q quit"

_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


class View:
    def __init__(self, paper_dots: int, *, epaper: bool = False) -> None:
        self.faults: frozenset[str] = frozenset()
        self._ink = PAPER if epaper else LIT
        self.paper_only = False
        self._paper_columns = paper_dots // CELL_DOTS
        self._scrolled = 0
        self._parts_seen = 0
        self._paper: list[str] = []

    def scroll(self, steps: int) -> None:
        self._scrolled += steps * SCROLL_LINES

    def lines(
        self, glass: Glass, text: Sequence[str], roll: Slip, columns: int, rows: int
    ) -> list[str]:
        """Exactly `rows` lines. The paper goes beside the panel if it fits, or else below."""
        self._take_in(roll)
        room = max(0, rows - 2)
        width, height = glass.picture.size
        fits_blocks = columns >= width + 2 and room >= height // 2 + 2
        pixels = half_blocks(glass.picture) if fits_blocks else braille(glass.picture)
        panel = _framed(pixels, DIMMED if glass.dimmed else self._ink)
        panel_columns, panel_rows = len(pixels[0]) + 2, len(panel)
        if not fits_blocks:
            panel += _caption(text if glass.picture.getbbox() else (), panel_columns)
        if self.paper_only:
            body = self._paper_lines(room)
        elif columns < panel_columns or room < panel_rows:
            advice = f"Enlarge the terminal to {panel_columns} x {panel_rows + 2} to see the panel."
            body = [advice, "", *text]
        elif columns >= panel_columns + self._paper_columns + 3:
            pairs = zip_longest(panel, self._paper_lines(room))
            body = [f"{left or ' ' * panel_columns} {right or ''}" for left, right in pairs]
        else:
            body = panel + self._paper_lines(max(0, room - len(panel)))
        faults = f"Faults: {', '.join(sorted(self.faults))}  F9 mend"
        return [*_padded(body, room), HELP, faults if self.faults else MORE_HELP][:rows]

    def _take_in(self, roll: Slip) -> None:
        for part in roll[self._parts_seen :]:
            self._paper += self._printed(part)
            self._scrolled = 0
        self._parts_seen = len(roll)

    def _printed(self, part: TextLine | Image.Image) -> list[str]:
        if not isinstance(part, TextLine):
            return braille(part.convert("L").reduce(CELL_DOTS // 2).point(lambda ink: ink > 64))
        text = "".join(f"{letter} " for letter in part.text) if part.large else part.text
        text = (text.center if part.centred else text.ljust)(self._paper_columns)
        return [f"{BOLD}{text}{NOT_BOLD}" if part.bold or part.large else text]

    def _paper_lines(self, room: int) -> list[str]:
        end = len(self._paper)
        while end and not self._paper[end - 1].strip():  # the feed past the tear bar
            end -= 1
        self._scrolled = max(0, min(self._scrolled, end - room))
        end -= self._scrolled
        return [f"{PAPER} {line} {PLAIN}" for line in self._paper[max(0, end - room) : end]]


def half_blocks(image: Image.Image) -> list[str]:
    """Two pixels a character."""
    return _cells(image, 1, 2, ((0, 0), (0, 1)), " ▀▄█")


def braille(image: Image.Image) -> list[str]:
    """Eight pixels a character, for small terminals."""
    return _cells(image, 2, 4, _BRAILLE_DOTS, " " + "".join(map(chr, range(0x2801, 0x2900))))


def _cells(
    image: Image.Image, wide: int, tall: int, dots: tuple[tuple[int, int], ...], glyphs: str
) -> list[str]:
    width, height = image.width + -image.width % wide, image.height + -image.height % tall
    pixels = image.convert("L").crop((0, 0, width, height)).tobytes()
    bits = [(1 << bit, y * width + x) for bit, (x, y) in enumerate(dots)]
    return [
        "".join(
            glyphs[sum(bit for bit, offset in bits if pixels[corner + offset])]
            for corner in range(top * width, (top + 1) * width, wide)
        )
        for top in range(0, height, tall)
    ]


def _caption(text: Sequence[str], columns: int) -> list[str]:
    """The panel's words once more, since some fonts make braille hard to read."""
    words = " · ".join(filter(None, text))
    lines = textwrap.wrap(words, columns, max_lines=CAPTION_LINES, placeholder=" …")
    return [line.ljust(columns) for line in _padded(lines, CAPTION_LINES)]


def _padded(lines: list[str], count: int) -> list[str]:
    return [*lines, *[""] * count][:count]


def _framed(lines: list[str], colour: str) -> list[str]:
    edge = "─" * len(lines[0])
    return [f"╭{edge}╮", *(f"│{colour}{line}{PLAIN}│" for line in lines), f"╰{edge}╯"]
