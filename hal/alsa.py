"""A Pi's loudspeaker, through aplay."""

import subprocess
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from threading import Event, Thread

from hal.protocols import SpeechError
from hal.speech import Clip

WATCH_SECONDS = 0.5


class Aplay:
    """It looks for the speaker each time, so that one may be plugged in at any moment."""

    def __init__(self, cards: Path, named: str = "") -> None:
        """`cards` is /proc/asound. `named` is an ALSA device to use in place of a USB one."""
        self._cards = cards
        self._named = named

    def device(self) -> str:
        """Never ALSA's default, which on a Pi is HDMI or the jack whether or not they are used."""
        if self._named:
            return self._named
        for card in sorted(self._cards.glob("card[0-9]*")):
            if (card / "usbid").exists() and any(card.glob("pcm*p")):
                return f"plughw:{card.name.removeprefix('card')}"
        raise SpeechError("no USB speaker is plugged in")

    def check(self) -> None:
        self.device()

    def play(self, clips: Iterable[Clip], cut: Event) -> None:
        for rate, run in groupby(clips, lambda clip: clip.rate):
            command = ["aplay", "-q", "-D", self.device(), "-t", "raw", "-f", "S16_LE", "-c", "1"]
            try:
                self._pipe([*command, "-r", str(rate)], run, cut)
            except OSError as error:
                raise SpeechError(f"aplay does not run: {error.strerror}") from error

    def _pipe(self, command: list[str], clips: Iterable[Clip], cut: Event) -> None:
        aplay = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE)

        def stop_when_cut() -> None:
            while aplay.returncode is None:
                if cut.wait(WATCH_SECONDS):
                    aplay.kill()
                    return

        Thread(target=stop_when_cut, name="aplay", daemon=True).start()
        assert aplay.stdin
        try:
            with suppress(BrokenPipeError):  # its exit status tells why
                for clip in clips:
                    aplay.stdin.write(clip.samples)
                    aplay.stdin.flush()
        finally:
            complaint = aplay.communicate()[1]
        if aplay.returncode and not cut.is_set():
            raise SpeechError(complaint.decode(errors="replace").strip() or "aplay failed")
