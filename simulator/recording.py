"""Keeps the frames, the printer's bytes and the voice as files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from firmware.errors import UserError


class Recording:
    """The firmware's workers write here, so a failure is kept for `check` and never raised."""

    def __init__(self, frames: Path | None, paper: Path | None, speech: Path | None = None) -> None:
        self._frames = frames
        self._paper = paper
        self._speech = speech
        self._failure: UserError | None = None
        self._frame_number = self._last_number_in(frames, "png")
        self._speech_number = self._last_number_in(speech, "wav")
        if paper:
            with self._writing(paper):
                paper.parent.mkdir(parents=True, exist_ok=True)
                paper.write_bytes(b"")
        self.check()

    def add_frame(self, frame: Image.Image) -> None:
        if self._frames:
            self._frame_number += 1
            with self._writing(self._frames):
                frame.save(self._frames / f"{self._frame_number:06}.png")

    def add_paper(self, data: bytes) -> None:
        if self._paper:
            with self._writing(self._paper), self._paper.open("ab") as file:
                file.write(data)

    def add_speech(self, wav: bytes) -> None:
        if self._speech:
            self._speech_number += 1
            with self._writing(self._speech):
                (self._speech / f"{self._speech_number:06}.wav").write_bytes(wav)

    def check(self) -> None:
        if self._failure:
            raise self._failure

    def _last_number_in(self, folder: Path | None, suffix: str) -> int:
        earlier = []
        if folder:
            with self._writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
                earlier = [file.stem for file in folder.glob(f"*.{suffix}")]
        return max(map(int, filter(str.isdecimal, earlier)), default=0)

    @contextmanager
    def _writing(self, path: Path) -> Iterator[None]:
        try:
            yield
        except FileExistsError as error:
            self._failure = UserError(f"cannot write to {path}: {error.filename} is not a folder")
        except OSError as error:
            self._failure = UserError(f"cannot write to {path}: {error.strerror}")
