"""The type, and the room for the mat and the replies, on each size of panel."""

from functools import cache
from typing import Literal, NamedTuple

from firmware.panel import fonts
from firmware.panel.fonts import Font
from games.kit import TableLine, say
from games.kit.rewording import Words
from games.kit.words import shortest


class Style(NamedTuple):
    """One panel's type never changes from card to card."""

    title: Font
    bold: Font
    detail: Font
    """For the rest of an order, after its key words."""
    body: Font
    small: Font
    """For the mat, the buttons and the foot."""
    icon: int
    emblems: tuple[int, ...]
    """The sizes of the large icon beside an order, the first for choice."""
    margin: int
    bar: int = 0
    """The height of a solid title bar. Without one, the title has a rule under it."""

    @property
    def indent(self) -> int:
        """Of text that follows an icon."""
        return self.icon + self.icon // 4 + 2


def pitch(font: Font) -> int:
    """From one row to the next. The smallest font has no space of its own between rows."""
    return max(font.height, font.capitals + 3)


_STYLES = {
    "small": ("small-bold small-bold small small small", 7, (28, 22), 2, 0),
    "small, in large type": ("small-bold large-bold medium medium small", 12, (24,), 2, 0),
    "medium": ("medium-bold medium-bold medium medium medium", 12, (40, 28), 4, 16),
    "large": ("large-bold large-bold large medium medium", 14, (60, 40), 6, 22),
    "large type": ("large-bold huge-bold large large medium", 16, (40,), 4, 20),
    "paper": ("paper-bold paper-bold paper-bold paper paper-small", 28, (104,), 8, 36),
    "paper, small": ("huge-bold huge-bold large large large", 18, (), 4, 22),
}


@cache
def style_named(name: str) -> Style:
    names, icon, emblems, margin, bar = _STYLES[name]
    title, bold, detail, body, small = map(fonts.load, names.split())
    return Style(title, bold, detail, body, small, icon, emblems, margin, bar)


class Panel(NamedTuple):
    width: int
    height: int
    style: Style
    mat: Literal["", "under", "beside"] = ""
    """Where the table view stands, on a panel that has room for it with every card."""
    mat_rows: int = 0
    has_buttons: bool = False
    """A card's other replies stand under it, as far as there is room."""
    is_smallest: bool = False
    """It takes the short wordings, and shows a change as its two numbers."""
    usual: "Panel | None" = None
    """In large type, the same panel without it, for a screen that large type cannot show."""
    timer_step: int = 1
    """Seconds by which a countdown moves. E-paper cannot show each one."""

    @property
    def shows_table(self) -> bool:
        return bool(self.mat)

    def in_large_type(self) -> "Panel":
        is_large = self.height >= 120 and self.width >= 170
        larger = style_named("large type" if is_large else "small, in large type")
        return self._replace(style=larger, mat="", has_buttons=False, usual=self)


def panel_for(width: int, height: int) -> Panel:
    if width >= 240 and height >= 170:
        return Panel(width, height, style_named("large"), "under", mat_rows=2, has_buttons=True)
    if width >= 170 and height >= 120:
        rows = height // 60
        return Panel(width, height, style_named("medium"), "under", mat_rows=rows, has_buttons=True)
    if width >= 240:
        return Panel(width, height, style_named("small"), "beside", mat_rows=5)
    if height >= 120:
        return Panel(width, height, style_named("small"), "under", mat_rows=3, has_buttons=True)
    return Panel(width, height, style_named("small"), is_smallest=True)


@cache
def in_short(words: Words) -> Words:
    return lambda text: words(shortest(text))


class FrameContext(NamedTuple):
    """What shows around a prompt. The notice and the warning are already in words."""

    panel: Panel
    table: tuple[TableLine, ...] = ()
    notice: str = ""
    """Stays until the next press."""
    warning: str = ""
    """Stays for as long as it is true."""
    seconds_left: int = 0
    language: Words = str
    has_pad: bool = False
    """A number pad is plugged in, so each reply shows its digit."""

    @property
    def words(self) -> Words:
        return in_short(self.language) if self.panel.is_smallest else self.language

    @property
    def message(self) -> str:
        if self.notice or not self.seconds_left:
            return self.notice or self.warning
        shown = -(-self.seconds_left // self.panel.timer_step) * self.panel.timer_step
        return self.words(say("{time} left", time=f"{shown // 60}:{shown % 60:02}"))
