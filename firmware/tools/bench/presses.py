"""CPU and bus bytes from a key to the last byte of its frame."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from time import process_time

from luma.core.render import canvas
from luma.oled.device import ssd1306
from PIL import ImageFont

from firmware.panel.dialogs.cards import CardDialog
from firmware.tools.autoplay import play_on
from firmware.tools.bench.figure import Figure
from firmware.tools.bench.rig import NullBus, device_on, timed_press
from hal.protocols import Key, Press

SIX_LINES = [
    "DARKROCK STORE    2/3",
    "Upgrades Revolver",
    "Buys Provisions and",
    "Whiskey      $50 > $0",
    "Then your turn",
    "Next action",
]


class _CountingSerial:
    sent = 0

    def command(self, *codes: int) -> None:
        self.sent += len(codes)

    def data(self, data: list[int]) -> None:
        self.sent += len(data)

    def cleanup(self) -> None:
        pass


class Baseline:
    """Only drawing six lines, the way luma's own examples do."""

    def __init__(self) -> None:
        self._serial = _CountingSerial()
        self._panel = ssd1306(self._serial)
        # From Pillow 10.1, load_default is a scalable font, which is far slower.
        self._font = getattr(ImageFont, "load_default_imagefont", ImageFont.load_default)()

    def draw(self) -> tuple[float, int]:
        """CPU seconds and bus bytes."""
        sent, start = self._serial.sent, process_time()
        with canvas(self._panel) as pen:
            for row, line in enumerate(SIX_LINES):
                pen.text((0, row * 10), line, fill="white", font=self._font)
        return process_time() - start, self._serial.sent - sent


def key_to_bus(folder: Path, game: str, games: int) -> Figure:
    """The baseline is drawn after each press, so that both see the same machine."""
    baseline, bus, ours, theirs = Baseline(), NullBus(), [], []
    for seed in range(games):
        with closing(device_on(bus, folder, game, seed)) as device:

            def press(key: Press) -> None:
                ours.append(timed_press(device, bus, key).cpu_to_the_frame)
                theirs.append(baseline.draw()[0])

            play_on(device.navigator, seed, press)
    return Figure(f"key_to_bus.{game}", "ms", median(ours) * 1000, median(theirs) * 1000, 1.5)


def bus_bytes(folder: Path, games: Iterable[str]) -> Iterator[Figure]:
    """The worst case, going through every reply of every card of one game of each title."""
    worst: Counter[str] = Counter()
    for game in games:
        for kind, sent in _bytes_per_reply(folder, game):
            worst[kind] = max(worst[kind], sent)
    full_frame = Baseline().draw()[1]
    for kind, limit in ("reply_list", 1.1), ("another_reply", 1 / 3), ("unchanged_frame", 0):
        yield Figure(f"bus_bytes.{kind}", "bytes", worst[kind], full_frame, limit)


def _bytes_per_reply(folder: Path, game: str) -> list[tuple[str, int]]:
    """Opening, scrolling or closing the list of replies changes the words, and counts apart."""
    bus, counts = NullBus(), []
    with closing(device_on(bus, folder, game, 0)) as device:
        navigator = device.navigator

        def sent_for(key: Press) -> int:
            before = bus.sent
            device.tap(key)
            device.settle()
            return bus.sent - before

        def press(key: Press) -> None:
            dialog = navigator.screen.dialog
            for _ in (
                dialog.replies if type(dialog) is CardDialog and not navigator.notice.text else ()
            ):
                words, sent = navigator.frame.text, sent_for(Key.DOWN)
                kind = "another_reply" if navigator.frame.text == words else "reply_list"
                counts.append((kind if dialog.replies[1:] else "unchanged_frame", sent))
            sent_for(key)

        play_on(navigator, 0, press)
    return counts
