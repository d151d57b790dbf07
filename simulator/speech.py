"""Where the virtual box's voice goes: to the window's loudspeaker, to files, or to both."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from threading import Event

from hal.protocols import NoEngineError, Speaker, SpeechError, VoiceSettings
from hal.speaker import Output, QueuedSpeaker
from hal.speech import Clip, engine_for


class Recorded:
    """Each thing that is said is kept as one WAV file, as far as it got."""

    def __init__(self, keep: Callable[[bytes], None], heard: Output | None) -> None:
        self._keep = keep
        self._heard = heard

    def check(self) -> None:
        """The files are written even on a computer that has no sound."""

    def play(self, clips: Iterable[Clip], cut: Event) -> None:
        kept: list[Clip] = []

        def keeping() -> Iterator[Clip]:
            for clip in clips:
                kept.append(clip)
                yield clip

        if self._heard:
            try:
                self._heard.play(keeping(), cut)
            except NoEngineError:
                raise
            except SpeechError:
                self._heard = None
        kept += clips
        for rate, run in groupby(kept, lambda clip: clip.rate):
            self._keep(Clip(rate, b"".join(clip.samples for clip in run)).as_wav())


def open_speaker(
    settings: VoiceSettings, keep: Callable[[bytes], None] | None, *, in_the_window: bool
) -> Speaker:
    output: Output | None = None
    if in_the_window:
        from simulator.window.speaker import Loudspeaker

        output = Loudspeaker()
    output = Recorded(keep, output) if keep else output
    assert output
    return QueuedSpeaker(engine_for(settings), output)
