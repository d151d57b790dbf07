"""The engines, the speaker's thread, and aplay. Scripts stand in for Piper and for aplay."""

import os
import shutil
import sys
from queue import SimpleQueue
from threading import Event

import pytest

from hal.alsa import Aplay
from hal.protocols import NoEngineError, SpeechError
from hal.speaker import TONE_RATE, QueuedSpeaker, tones
from hal.speech import Clip, Espeak, Piper

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are scripts")
needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")

PIPER = f"""#!{sys.executable} -S
import os, sys, wave
for number, line in enumerate(sys.stdin):
    path = f"{{sys.argv[4]}}/{{number}}.wav"
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, 16000 + number, 0, "NONE", ""))
        file.writeframes(line.strip().encode())
    print("INFO:__main__:Wrote", path, file=sys.stderr, flush=True)
"""


def program(path, text):
    path.write_text(text)
    path.chmod(0o755)
    return str(path)


class Letters:
    """An engine whose sound is the sentence itself."""

    def check(self):
        pass

    def speak(self, sentence, language):
        return Clip(8000, sentence.encode())

    def close(self):
        pass


@needs_espeak
@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it"])
def test_espeak_speaks_every_language(language):
    clip = Espeak().speak("Zoë 12", language)
    assert 0.3 < len(clip.samples) / 2 / clip.rate < 3


@needs_espeak
@pytest.mark.parametrize(
    ("typed", "words"), [("[[h@l'oU]]", "h@l'oU"), ("\x0110S slow", "10S slow"), ("<b>hi", "b hi")]
)
def test_users_text_is_only_ever_read_as_words(typed, words):
    assert Espeak().speak(typed, "en") == Espeak().speak(words, "en")


def test_a_missing_engine_is_named(tmp_path):
    for engine in Espeak(str(tmp_path / "none")), Piper("sh", tmp_path, Letters()):
        with pytest.raises(NoEngineError, match=tmp_path.name):
            engine.check()


def test_piper_keeps_running_and_leaves_a_language_without_a_model_to_espeak(tmp_path):
    (tmp_path / "en_US-john-medium.onnx").touch()
    piper = Piper(program(tmp_path / "piper", PIPER), tmp_path, Letters())
    said = [piper.speak(*each) for each in [("a\nbc", "en"), ("de", "en"), ("fg", "de")]]
    piper.close()
    assert said == [(16000, b"a bc"), (16001, b"de"), (8000, b"fg")]


def test_a_piper_that_fails_gives_its_last_words(tmp_path):
    (tmp_path / "en_US-john-medium.onnx").touch()
    broken = program(tmp_path / "piper", "#!/bin/sh\nread -r line; echo bad model")
    with pytest.raises(NoEngineError, match="bad model"):
        Piper(broken, tmp_path, Letters()).speak("a", "en")


@pytest.fixture
def aplay(tmp_path, monkeypatch):
    """An HDMI socket, a USB microphone and a USB speaker."""
    for name in "card0/pcm0p", "card1/usbid", "card1/pcm0c", "card2/usbid", "card2/pcm0p":
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def behaving(script):
        program(tmp_path / "aplay", f'#!/bin/sh\ncd "{tmp_path}"\n{script}')
        return Aplay(tmp_path)

    return behaving


def test_the_usb_speaker_gets_tones_and_speech_in_order(aplay, tmp_path):
    speaker = QueuedSpeaker(Letters(), aplay('echo "$3" >>sound; cat >>sound'))
    speaker.play([(0, 2 / TONE_RATE)])
    speaker.say(["ab", "cd"], "en")
    speaker.settle()
    speaker.close()
    assert (tmp_path / "sound").read_bytes() == b"plughw:2\n\0\0\0\0plughw:2\nabcd"


def test_stopping_ends_aplay_and_drops_what_was_waiting(aplay, tmp_path):
    os.mkfifo(tmp_path / "started")
    speaker, reports = QueuedSpeaker(Letters(), aplay("echo >started; exec sleep 60")), []
    speaker.listen(reports.append)
    speaker.say(["one"], "en")
    speaker.say(["two"], "en")
    (tmp_path / "started").read_text()
    speaker.stop()
    speaker.settle()
    speaker.close()
    assert reports == [None]


def test_a_speaker_that_fails_or_is_absent_is_reported(aplay, tmp_path):
    speaker, reports = QueuedSpeaker(Letters(), aplay("echo busy >&2; exit 1")), SimpleQueue()
    speaker.listen(reports.put)
    speaker.say(["a" * 200_000], "en")
    assert str(reports.get(timeout=10)) == "busy"
    speaker.close()
    shutil.rmtree(tmp_path / "card2")
    with pytest.raises(SpeechError, match="no USB speaker"):
        Aplay(tmp_path).play([tones([(440, 0.1)])], Event())
