"""Keeps the frames and the printer's bytes as files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from firmware.errors import UserError


class Recording:
    """The firmware's workers write here, so a failure is kept for `check` and never raised."""

    def __init__(self, frames: Path | None, paper: Path | None) -> None:
        self._frames = frames
        self._paper = paper
        self._frame_number = 0
        self._failure: UserError | None = None
        if frames:
            with self._writing(frames):
                frames.mkdir(parents=True, exist_ok=True)
                earlier = [file.stem for file in frames.glob("*.png")]
                self._frame_number = max(map(int, filter(str.isdecimal, earlier)), default=0)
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

    def check(self) -> None:
        if self._failure:
            raise self._failure

    @contextmanager
    def _writing(self, path: Path) -> Iterator[None]:
        try:
            yield
        except FileExistsError as error:
            self._failure = UserError(f"cannot write to {path}: {error.filename} is not a folder")
        except OSError as error:
            self._failure = UserError(f"cannot write to {path}: {error.strerror}")
