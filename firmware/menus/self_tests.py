"""Tests of the keys, the panel and the printer, for whoever has just built the box."""

from firmware.menus.pad import Pad
from firmware.menus.screen import Destination, Go, Screen, message
from firmware.panel import fonts
from firmware.panel.dialogs.base import Dialog
from firmware.panel.dialogs.cards import Placard
from firmware.panel.layout.marks import Fill, Frame, Mark, Text, outline
from firmware.panel.layout.panels import FrameContext
from firmware.paper.printout import Printout
from games.kit import Card, Dice, say
from games.kit.rewording import Words
from hal.protocols import Key, Press

LARGE_FROM_HEIGHT = 120
PRESSES_SHOWN = 3
TEST_SLIP = Printout(
    "Automa Box",
    Card(
        headline=say("Test print"),
        picture=Dice(["1", "2", "3", "heart", "bolt", "claw"], marked=[3]),
        lines=[
            say("If you can read this, the port and its speed are right."),
            say("Left edge\tRight edge"),
            say("Accents: Zoë, Łódź, café."),
            say(
                "Six dice should show above. If they are garbled, set the printer's style to plain."
            ),
        ],
    ),
)


def screen_pattern(width: int, height: int, words: Words = str) -> Frame:
    """A wrong controller, size or rotation shows as noise, a missing edge or a turned word."""
    font = fonts.load("large" if height >= LARGE_FROM_HEIGHT and width > 128 else "small")
    lines = [words(say("↑ TOP ↑")), f"{width} x {height}", words(say("Four edges show"))]
    marks: list[Mark] = outline(0, 0, width, height)
    for number, line in enumerate(lines):
        top = 4 + number * (font.height + 2)
        marks.append(Text((width - font.width(line)) // 2, top, line, font))
    marks += [Fill(x, height - 12 + x % 8, 4, 4) for x in range(4, width - 7, 4)]
    return Frame(marks, lines)


class _Pattern(Dialog):
    def frame(self, context: FrameContext) -> Frame:
        return screen_pattern(context.panel.width, context.panel.height, context.words)


def screen_test() -> Screen:
    return Screen(_Pattern(Card(headline=say("Screen test"))), lambda _: Go.BACK, "test")


class _Tally(Dialog):
    """Counts presses, so that a swapped, dead or doubling key shows."""

    def __init__(self) -> None:
        super().__init__(Card(headline=say("Key test")))
        self.presses = dict.fromkeys(Key, 0)
        self.last: Key | None = None

    def frame(self, context: FrameContext) -> Frame:
        panel = context.panel
        style = (panel.usual or panel).style
        title, font, small = style.title, style.body, style.small
        hint = say("BACK again: leave") if self.last is Key.BACK else say("BACK twice: leave")
        headline, leave = context.words(self.prompt.headline), context.words(hint)
        cells = [f"{key.upper()} {min(count, 99)}" for key, count in self.presses.items()]
        marks: list[Mark] = [Text(0, 0, headline, title)]
        width, pitch = panel.width // 2, font.height + 2
        for number, (key, cell) in enumerate(zip(Key, cells, strict=True)):
            x, y = number // 3 * width, title.height + 2 + number % 3 * pitch
            marks.append(Text(x + 2, y + 1, cell, font))
            if key is self.last:
                marks.append(Fill(x, y, width, pitch))
        marks.append(Text(0, panel.height - small.height, leave, small))
        return Frame(marks, [headline, *cells, leave])


class KeyTest(Screen):
    takes_every_key = True

    def __init__(self) -> None:
        self._tally = _Tally()
        super().__init__(self._tally, lambda _: None, "test")

    def press(self, key: Press) -> Destination:
        if not isinstance(key, Key):
            return None
        if key is Key.BACK and self._tally.last is Key.BACK:
            return Go.BACK
        self._tally.presses[key] += 1
        self._tally.last = key
        return None


class PadTest(Screen):
    """Shows what each key of a pad or a pedal stands for."""

    takes_every_key = True

    def __init__(self, pad: Pad) -> None:
        self._pad = pad
        self._presses: list[Press] = []
        super().__init__(self._card(), lambda _: None, "test")

    def press(self, key: Press) -> Destination:
        if key is Key.BACK and self._presses[-1:] == [Key.BACK]:
            return Go.BACK
        self._presses = [*self._presses, key][-PRESSES_SHOWN:]
        self.dialog = self._card()
        return None

    def _card(self) -> Placard:
        found = say("A pad is plugged in.") if self._pad.is_fitted else say("No pad is plugged in.")
        pressed = ", ".join(key.upper() for key in self._presses) or say("Press its keys.")
        return Placard(message(say("Pad test"), [found, pressed, say("BACK twice: leave")]))
