"""The type and the room for the table view that suit each size of panel."""

from functools import cached_property
from typing import NamedTuple

from firmware.panel import fonts
from firmware.panel.fonts import Font
from games.kit import say
from games.kit.rewording import Words


class Scale:
    """Its fonts load on first use, since a game may never need the smaller scales."""

    def __init__(self, headlines: tuple[str, ...], body_name: str, small_name: str) -> None:
        self.headlines = headlines
        """Largest first: a long headline takes the first that fits."""
        self.body_name = body_name
        self.small_name = small_name

    @cached_property
    def body(self) -> Font:
        return fonts.load(self.body_name)

    @cached_property
    def small(self) -> Font:
        return fonts.load(self.small_name)


SMALL = Scale(("8x13B", "7x13B", "6x13B"), "6x10", "5x8")
MEDIUM = Scale(("9x15B", "8x13B", "7x13B"), "7x13", "6x10")
LARGE = Scale(("10x20", "9x15B", "8x13B"), "9x15", "7x13")
ACROSS_THE_TABLE = Scale(("9x15B", "8x13B", "7x13B"), "9x15", "6x10")
HUGE = Scale(("8x13B*2", "7x13B*2", "6x13B*2"), "10x20", "9x15")


class Panel(NamedTuple):
    width: int
    height: int
    scales: tuple[Scale, ...]
    """Largest first: a card takes the first that needs the fewest pages."""
    footer: Scale
    table_width: int = 0
    table_under: str = ""
    """The font of a table view that goes under the card."""
    large_type: bool = False
    """The largest type that can show a screen is used, however many pages that takes."""
    timer_step: int = 1
    """Seconds by which a countdown moves. E-paper cannot show each one."""

    @property
    def shows_table(self) -> bool:
        return bool(self.table_width or self.table_under)

    def in_large_type(self) -> "Panel":
        sizes = (
            (ACROSS_THE_TABLE, MEDIUM, SMALL) if self.height < 120 else (HUGE, LARGE, MEDIUM, SMALL)
        )
        return self._replace(scales=sizes, large_type=True)


def panel_for(width: int, height: int) -> Panel:
    if width >= 240 and height >= 120:
        larger = (HUGE,) * (height >= 170)
        return Panel(width, height, (*larger, LARGE, MEDIUM, SMALL), MEDIUM, table_width=96)
    if width >= 240:
        return Panel(width, height, (MEDIUM, SMALL), SMALL, table_width=126)
    if height >= 120:
        scales = (LARGE, MEDIUM) if width >= 170 else (MEDIUM, SMALL)
        return Panel(width, height, scales, scales[-1], table_under=scales[-1].small_name)
    return Panel(width, height, (SMALL,), SMALL)


class FrameContext(NamedTuple):
    """What shows around a prompt."""

    panel: Panel
    table: tuple[str, ...] = ()
    notice: str = ""
    """Stays until the next press."""
    warning: str = ""
    """Stays for as long as it is true."""
    seconds_left: int = 0
    words: Words = str

    @property
    def countdown(self) -> str:
        if not self.seconds_left:
            return ""
        shown = -(-self.seconds_left // self.panel.timer_step) * self.panel.timer_step
        return self.words(say("{time} left", time=f"{shown // 60}:{shown % 60:02}"))
