"""How soon the voice follows a card."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from statistics import median
from threading import Event
from time import perf_counter

from firmware.tools.autoplay import play_on
from firmware.tools.bench.figure import Figure
from firmware.tools.bench.rig import NullBus, device_on
from firmware.voice import ORDERS
from hal.protocols import NoEngineError, Press
from hal.speaker import QueuedSpeaker
from hal.speech import Clip, Espeak

LIMIT_MS = 300


class _FirstSound:
    """A sound card that only notes when it could have started."""

    at = 0.0

    def check(self) -> None:
        pass

    def play(self, clips: Iterable[Clip], cut: Event) -> None:
        if next(iter(clips), None):
            self.at = self.at or perf_counter()


def speech_start(folder: Path, game: str) -> Iterator[Figure]:
    """From the frame's last byte to espeak-ng's first sound. Without espeak-ng there is none."""
    with suppress(NoEngineError):
        Espeak().check()
        waits = _waits(folder, game)
        yield Figure("speech_start.median", "ms", median(waits) * 1000, None, LIMIT_MS)
        yield Figure("speech_start.slowest", "ms", max(waits) * 1000, None, LIMIT_MS)


def _waits(folder: Path, game: str) -> list[float]:
    bus, sound, waits = NullBus(), _FirstSound(), []
    with closing(device_on(bus, folder, game, 0, lambda: QueuedSpeaker(Espeak(), sound))) as device:
        device.navigator.voice.choose(ORDERS)

        def press(key: Press) -> None:
            sound.at = 0.0
            device.tap(key)
            device.settle()
            if sound.at:
                waits.append(max(0.0, sound.at - bus.last_write[1]))

        play_on(device.navigator, 0, press)
    return waits
