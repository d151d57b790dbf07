"""One request of the maker's page, with what it needs to know of the box."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from firmware.library.reports import FileReport
from firmware.maker import packing
from firmware.maker.draft import Draft
from firmware.maker.shelf import Kept, Shelf
from firmware.phone.api.request import Request
from firmware.phone.refusals import RefusedError
from games.kit.rewording import Words


class Job(NamedTuple):
    request: Request
    data_dir: Path
    pack_folders: list[Path]
    panel: tuple[int, int]
    words: Words

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.data_dir)

    def kept(self) -> Kept:
        """It is refused if the request names a revision, and that is not the latest."""
        kept = self.shelf.read(self.request.get("draft", str))
        if "revision" in self.request.values:
            kept.must_be_at(self.request.get("revision", int))
        return kept

    def draft(self) -> Draft:
        """With whatever the request has that is typed and not yet kept."""
        kept = self.kept()
        if "changes" in self.request.values:
            kept.change(self.request.get("changes", list))
        return kept.draft

    @property
    def pictures(self) -> Path:
        return self.shelf.pictures_of(self.request.get("draft", str))

    def read(self, draft: Draft) -> FileReport:
        return packing.read(draft, self.pictures)

    def sound_pack(self) -> FileReport:
        return _sound(self.read(self.draft()))

    @contextmanager
    def sound_files(self, draft: Draft) -> Iterator[FileReport]:
        """Read back from the very files that a save or a download gives."""
        with packing.on_disk(draft, self.pictures) as report:
            yield _sound(report)


def _sound(report: FileReport) -> FileReport:
    if report.problems:
        raise RefusedError(report.problems[0].cause)
    return report
