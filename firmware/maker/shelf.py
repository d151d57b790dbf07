"""The drafts in the data folder, each with its history and its pictures."""

import json
import re
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from firmware.files import write_whole
from firmware.library import folders
from firmware.maker.draft import Change, Draft, apply
from firmware.phone.api.request import found
from firmware.phone.refusals import CONFLICT, TOO_LARGE, RefusedError
from games.engine.codec import decode
from games.kit import say

DRAFTS, FILE, PICTURES = "drafts", "draft.json", "pictures"
MOST_DRAFTS, MOST_STEPS = 30, 200
LARGEST_DRAFT = LARGEST_HISTORY = folders.LARGEST_FILE
CHANGED_ELSEWHERE = say("This draft was changed on another phone.")


@dataclass
class Kept:
    values: dict[str, Any]
    """The plain form of a Draft."""
    revision: int = 0
    """A change is taken only from a page that has seen the latest."""
    undo: list[list[Change]] = field(default_factory=list)
    redo: list[list[Change]] = field(default_factory=list)
    title: str = ""
    format: int = 1

    @cached_property
    def draft(self) -> Draft:
        draft: Draft = decode(Draft, self.values)
        if draft.rules is None and len(draft.grids) != 1:
            raise ValueError("a legend has one list of cards")
        for grid in draft.grids:
            is_a_sheet = re.fullmatch(r"(?i)[^/\\:\0]{1,100}\.(csv|tsv|txt|xlsx)", grid.file)
            if len(grid.roles) != len(grid.columns) or not (is_a_sheet or draft.rules is None):
                raise ValueError("a list of cards is out of shape")
        return draft

    def must_be_at(self, revision: int) -> None:
        if revision != self.revision:
            raise RefusedError(CHANGED_ELSEWHERE, CONFLICT)

    def change(self, changes: list[Change]) -> None:
        """Typing on in one field is one step to undo."""
        back = self._apply(changes)
        places = [[each[:-1] for each in step] for step in (*self.undo[-1:], back)]
        types_on = len(back) == 1 and len(back[0]) == 2 and places[:-1] == places[-1:]
        if back and (self.redo or not types_on):
            self.undo.append(back)
        self.redo = []

    def step(self, *, back: bool) -> None:
        source, target = (self.undo, self.redo) if back else (self.redo, self.undo)
        if source:
            target.append(self._apply(source.pop()))

    def _apply(self, changes: list[Change]) -> list[Change]:
        vars(self).pop("draft", None)
        try:
            back = apply(changes, self.values)
            if _size(self.values) > LARGEST_DRAFT:
                raise _too_large()
            self.title = self.draft.title
        except (LookupError, TypeError, ValueError):
            raise RefusedError(say("The request has no usable “{key}”.", key="changes")) from None
        return back


def _size(values: object) -> int:
    return len(json.dumps(values, ensure_ascii=False, separators=(",", ":")))


def _too_large() -> RefusedError:
    reason = say("That is too large: the limit is {limit} kB.", limit=LARGEST_DRAFT // 1024)
    return RefusedError(reason, TOO_LARGE)


class Shelf:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / DRAFTS

    def drafts(self) -> dict[str, Kept]:
        """The one that was changed last comes first."""
        files = sorted(self._folder.glob(f"*/{FILE}"), key=lambda f: -f.stat().st_mtime_ns)
        drafts = {}
        for file in files:
            with suppress(RefusedError):
                drafts[file.parent.name] = self.read(file.parent.name)
        return drafts

    def add(self, draft: Draft, pictures: Mapping[str, bytes]) -> str:
        """On a full shelf, the oldest draft that was never changed makes room."""
        if _size(values := asdict(draft)) > LARGEST_DRAFT:
            raise _too_large()
        if len(drafts := self.drafts()) >= MOST_DRAFTS:
            if not (untouched := [key for key, each in drafts.items() if not each.revision]):
                full = say("The box has {most} drafts. Delete one first.", most=MOST_DRAFTS)
                raise RefusedError(full)
            self.remove(untouched[-1])
        key = secrets.token_hex(4)
        for name, data in pictures.items():
            _write(self.pictures_of(key) / name, data)
        self._store(key, Kept(values, title=draft.title))
        return key

    def read(self, key: str) -> Kept:
        kept = None
        with suppress(OSError, ValueError, TypeError):
            kept = Kept(**json.loads((self._folder_of(key) / FILE).read_bytes()))
        return found(kept)

    def keep(self, key: str, kept: Kept) -> None:
        kept.revision += 1
        del kept.undo[:-MOST_STEPS]
        while kept.undo[1:] and _size(kept.undo) > LARGEST_HISTORY:
            del kept.undo[: len(kept.undo) // 2]
        self._store(key, kept)

    def remove(self, key: str) -> None:
        shutil.rmtree(self._folder_of(key), ignore_errors=True)

    def pictures_of(self, key: str) -> Path:
        return self._folder_of(key) / PICTURES

    def _store(self, key: str, kept: Kept) -> None:
        plain = {name: value for name, value in vars(kept).items() if name != "draft"}
        _write(self._folder_of(key) / FILE, json.dumps(plain).encode())

    def _folder_of(self, key: str) -> Path:
        return self._folder / found(re.fullmatch("[0-9a-f]{8}", key))[0]


def _write(file: Path, data: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, data)
    except OSError as error:
        raise RefusedError(say("The box cannot write: {cause}", cause=error.strerror)) from error
