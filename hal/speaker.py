"""Speech and tones, on a thread of their own so that no key ever waits for them."""

import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from queue import Queue
from threading import Event, Thread
from typing import Protocol

from hal.protocols import Note, SpeechError
from hal.speech import Clip, Engine

TONE_RATE = 22_050
TONE_LOUDNESS = 4_000
CLOSE_SECONDS = 1


class Output(Protocol):
    """Where sound goes. Its methods raise SpeechError."""

    def check(self) -> None: ...

    def play(self, clips: Iterable[Clip], cut: Event) -> None:
        """Return once they have been heard, or as soon as `cut` is set."""


def tones(notes: Iterable[Note]) -> Clip:
    samples = b""
    for hertz, seconds in notes:
        half = round(TONE_RATE / hertz / 2) if hertz else 1
        level, count = TONE_LOUDNESS if hertz else 0, int(seconds * TONE_RATE)
        wave = struct.pack("<h", level) * half + struct.pack("<h", -level) * half
        samples += (wave * (count // half))[: 2 * count]
    return Clip(TONE_RATE, samples)


class QueuedSpeaker:
    """Each sentence is made while the one before it is still being heard."""

    def __init__(self, engine: Engine, output: Output) -> None:
        self._engine = engine
        self._output = output
        self._when_done: Callable[[SpeechError | None], None] = lambda trouble: None
        self._cut = Event()
        self._waiting: Queue[tuple[Iterator[Clip], Event] | None] = Queue()
        self._thread = Thread(target=self._work, name="speaker", daemon=True)
        self._thread.start()

    def listen(self, when_done: Callable[[SpeechError | None], None]) -> None:
        self._when_done = when_done

    def check(self) -> None:
        self._output.check()
        self._engine.check()

    def say(self, sentences: Sequence[str], language: str) -> None:
        cut = self._cut
        uncut = takewhile(lambda _: not cut.is_set(), sentences)
        self._waiting.put(((self._engine.speak(each, language) for each in uncut), cut))

    def play(self, notes: Iterable[Note]) -> None:
        self._waiting.put((map(tones, [list(notes)]), self._cut))

    def stop(self) -> None:
        self._cut.set()
        self._cut = Event()

    def settle(self) -> None:
        self._waiting.join()

    def close(self) -> None:
        self.stop()
        self._waiting.put(None)
        self._thread.join(CLOSE_SECONDS)
        self._engine.close()

    def _work(self) -> None:
        while job := self._waiting.get():
            clips, cut = job
            try:
                if not cut.is_set():
                    self.check()
                    self._output.play(clips, cut)
                    self._when_done(None)
            except SpeechError as error:
                self._when_done(error)
            finally:
                self._waiting.task_done()
        self._waiting.task_done()
