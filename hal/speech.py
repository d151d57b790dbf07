"""Engines that turn a sentence into sound. Both are GPL, and so are run as programs."""

import io
import re
import shutil
import subprocess
import wave
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Protocol

from hal.protocols import NoEngineError, VoiceSettings

WORDS_A_MINUTE = 150
"""espeak-ng's own 175 is hard to follow while moving pieces."""
LONGEST_SECONDS = 60
_NOT_WORDS = re.compile(r"[\[\]<>\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Clip(NamedTuple):
    rate: int
    samples: bytes
    """One channel, of 16 bits, the low byte first."""

    @classmethod
    def from_wav(cls, data: bytes) -> "Clip":
        try:
            with wave.open(io.BytesIO(data)) as file:
                return cls(file.getframerate(), file.readframes(len(data)))
        except (wave.Error, EOFError) as error:
            raise NoEngineError("the speech engine made no sound") from error

    def as_wav(self) -> bytes:
        with wave.open(data := io.BytesIO(), "wb") as file:
            file.setparams((1, 2, self.rate, 0, "NONE", ""))
            file.writeframes(self.samples)
        return data.getvalue()


class Engine(Protocol):
    """Its methods raise NoEngineError."""

    def check(self) -> None: ...

    def speak(self, sentence: str, language: str) -> Clip: ...

    def close(self) -> None: ...


def engine_for(settings: VoiceSettings) -> Engine:
    if settings.engine == "piper":
        return Piper(settings.program or "piper", Path(settings.models), Espeak())
    return Espeak(settings.program or "espeak-ng")


def only_words(text: str) -> bytes:
    """Both engines take [[this]] for phonemes, and espeak-ng obeys commands after a Control-A."""
    return _NOT_WORDS.sub(" ", text).encode() + b"\n"


def _insist_on(program: str) -> None:
    if not shutil.which(program):
        raise NoEngineError(f"{program} is not installed")


class Espeak:
    def __init__(self, program: str = "espeak-ng") -> None:
        self._program = program

    def check(self) -> None:
        _insist_on(self._program)

    def speak(self, sentence: str, language: str) -> Clip:
        voice = {"en": "en-us"}.get(language, language.lower().replace("_", "-"))
        flags = "--stdin", "--stdout", "-b", "1", "-v", voice, "-s", str(WORDS_A_MINUTE)
        try:
            done = subprocess.run(
                [self._program, *flags],
                input=only_words(sentence),
                capture_output=True,
                check=True,
                timeout=LONGEST_SECONDS,
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise NoEngineError(f"{self._program} does not run: {error}") from error
        return Clip.from_wav(done.stdout)

    def close(self) -> None:
        pass


class Piper:
    """It keeps running, since it takes seconds to load a model. Each line becomes a file."""

    def __init__(self, program: str, models: Path, otherwise: Engine) -> None:
        """A language that has no model in the folder is left to `otherwise`."""
        self._program = program
        self._models = models
        self._otherwise = otherwise
        self._model: Path | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._scratch: TemporaryDirectory[str] | None = None

    def check(self) -> None:
        _insist_on(self._program)
        if not any(self._models.glob("*.onnx")):
            raise NoEngineError(f"{self._models} holds no model for Piper")

    def speak(self, sentence: str, language: str) -> Clip:
        if not (model := min(self._models.glob(f"{language}[_-]*.onnx"), default=None)):
            return self._otherwise.speak(sentence, language)
        try:
            return self._ask(model, only_words(sentence))
        except OSError as error:
            self.close()
            raise NoEngineError(f"{self._program} does not run: {error}") from error

    def close(self) -> None:
        process, scratch = self._process, self._scratch
        self._model = self._process = self._scratch = None
        if process:
            with suppress(OSError), process:
                process.kill()
        if scratch:
            scratch.cleanup()

    def _ask(self, model: Path, line: bytes) -> Clip:
        if model != self._model:
            self.close()
            self._model, self._scratch = model, TemporaryDirectory(ignore_cleanup_errors=True)
            self._process = subprocess.Popen(
                [self._program, "-m", str(model), "-d", self._scratch.name],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
            )
        process, scratch = self._process, self._scratch
        if not (process and process.stdin and process.stdout and scratch):
            raise OSError("it has been closed")
        process.stdin.write(line)
        said = b""
        for said in process.stdout:
            if said.rstrip().endswith(b".wav"):
                for file in Path(scratch.name).glob("*.wav"):
                    data = file.read_bytes()
                    file.unlink()
                    return Clip.from_wav(data)
        raise OSError(said.decode(errors="replace").strip() or "it stopped")
