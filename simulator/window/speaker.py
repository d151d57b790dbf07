"""The computer's loudspeaker: it plays the virtual buzzer's pitch, and the voice."""

import io
from array import array
from collections.abc import Iterable
from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING

import pygame

from hal.protocols import SpeechError

if TYPE_CHECKING:
    from hal.speech import Clip

RATE = 44_100
LOUDNESS = 2_500
BUZZER_CHANNEL, VOICE_CHANNEL = 0, 1
POLL_SECONDS = 0.01


def _channel(number: int) -> pygame.mixer.Channel:
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    return pygame.mixer.Channel(number)


class Speaker:
    """For the buzzer. It is silent on a computer that has no sound."""

    def __init__(self) -> None:
        self._hertz = 0.0

    def follow(self, hertz: float) -> None:
        if hertz == self._hertz:
            return
        self._hertz = hertz
        with suppress(pygame.error):
            (channel := _channel(BUZZER_CHANNEL)).stop()
            if hertz:
                half = round(RATE / hertz / 2)
                wave = array("h", ([LOUDNESS] * half + [-LOUDNESS] * half) * 50)
                channel.play(pygame.mixer.Sound(buffer=wave), loops=-1)


class Loudspeaker:
    """For the voice. It is opened on the window's thread, and played from the voice's own."""

    def __init__(self) -> None:
        self._channel = None
        with suppress(pygame.error):
            self._channel = _channel(VOICE_CHANNEL)

    def check(self) -> None:
        if not self._channel:
            raise SpeechError("this computer has no sound")

    def play(self, clips: Iterable["Clip"], cut: Event) -> None:
        self.check()
        assert self._channel
        for clip in clips:
            if self._has_finished(self._channel, cut):
                self._channel.play(pygame.mixer.Sound(file=io.BytesIO(clip.as_wav())))
        self._has_finished(self._channel, cut)

    def _has_finished(self, channel: pygame.mixer.Channel, cut: Event) -> bool:
        while channel.get_busy() and not cut.wait(POLL_SECONDS):
            pass
        channel.stop()
        return not cut.is_set()
