"""Tests of the keys, the panel and the printer, for whoever has just built the box."""

from firmware import fonts
from firmware.layout.marks import Fill, Frame, Mark, Text, outline
from firmware.layout.panels import Surround
from firmware.printout import Printout
from firmware.ui.dialogs import Dialog
from firmware.ui.screen import Opener, Screen
from games.kit import Card, Dice
from hal.protocols import Key

LARGE_FROM_HEIGHT = 120
TEST_SLIP = Printout(
    "Automa Box",
    Card(
        headline="Test print",
        picture=Dice(["1", "2", "3", "heart", "bolt", "claw"], marked=[3]),
        lines=[
            "If you can read this, the port and its speed are right.",
            "Left edge\tRight edge",
            "Accents: Zoë, Łódź, café.",
            "Six dice should show above. If they are garbled, set the printer's style to plain.",
        ],
    ),
)


def screen_pattern(width: int, height: int) -> Frame:
    """A wrong controller, size or rotation shows as noise, a missing edge or a turned word."""
    font = fonts.load("9x15" if height >= LARGE_FROM_HEIGHT and width > 128 else "6x10")
    lines = ["↑ TOP ↑", f"{width} x {height}", "Four edges show"]
    marks: list[Mark] = outline(0, 0, width, height)
    for number, line in enumerate(lines):
        top = 4 + number * (font.height + 2)
        marks.append(Text((width - font.width(line)) // 2, top, line, font))
    marks += [Fill(x, height - 12 + x % 8, 4, 4) for x in range(4, width - 7, 4)]
    return Frame(marks, lines)


class _Pattern(Dialog):
    def frame(self, surround: Surround) -> Frame:
        return screen_pattern(surround.panel.width, surround.panel.height)


def screen_test(back: Opener) -> Screen:
    return Screen(_Pattern(Card(headline="Screen test")), lambda _: back(), back, "test")


class _Tally(Dialog):
    """Counts presses, so that a swapped, dead or doubling key shows."""

    def __init__(self) -> None:
        super().__init__(Card(headline="Key test"))
        self.presses = dict.fromkeys(Key, 0)
        self.last: Key | None = None

    def frame(self, surround: Surround) -> Frame:
        panel = surround.panel
        scale = panel.scales[0] if panel.height >= LARGE_FROM_HEIGHT else panel.footer
        title, font, small = fonts.load(scale.headlines[-1]), scale.body, scale.small
        hint = "BACK again: leave" if self.last is Key.BACK else "BACK twice: leave"
        cells = [f"{key.upper()} {min(count, 99)}" for key, count in self.presses.items()]
        marks: list[Mark] = [Text(0, 0, self.prompt.headline, title)]
        width, pitch = panel.width // 2, font.height + 2
        for number, (key, cell) in enumerate(zip(Key, cells, strict=True)):
            x, y = number // 3 * width, title.height + 2 + number % 3 * pitch
            marks.append(Text(x + 2, y + 1, cell, font))
            if key is self.last:
                marks.append(Fill(x, y, width, pitch))
        marks.append(Text(0, panel.height - small.height, hint, small))
        return Frame(marks, [self.prompt.headline, *cells, hint])


class KeyTest(Screen):
    def __init__(self, back: Opener) -> None:
        self._tally = _Tally()
        super().__init__(self._tally, lambda _: self, back, "test")
        self.print = lambda: self._count(Key.PRINT)

    def press(self, key: Key) -> Screen:
        if key is Key.BACK and self._tally.last is Key.BACK:
            return self.back()
        self._count(key)
        return self

    def _count(self, key: Key) -> None:
        self._tally.presses[key] += 1
        self._tally.last = key
