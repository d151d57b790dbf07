"""The data folder: its lock, and how its files are all replaced at once."""

import errno
import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from shutil import rmtree

from firmware.errors import UserError
from firmware.files import lock_folder, sync_folder, write_whole
from firmware.store import database
from firmware.store.database import Database
from firmware.store.rows import Rows

COPIES = {"automabox.db": "WAL", "automabox-copy.db": "PERSIST"}
"""With the journal mode of each. A log takes one sync a write, but SQLite drops a damaged one
without a word. The second copy has no log, so it cannot fall behind unnoticed with the first."""
OLD_JOURNALS = "spare-copy", "last-step"
FILES = *(name + end for name in COPIES for end in ("", "-wal", "-shm", "-journal")), *OLD_JOURNALS
INCOMING = "incoming"
DISK_TROUBLE = errno.ENOSPC, errno.EROFS, errno.EDQUOT, errno.EIO


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: int | None = None

    def databases(self) -> list[Database]:
        """Those of a replacement that was cut short count, wherever they have got to."""
        new = self.path / INCOMING / "new"
        folders = {name: new if (new / name).exists() else self.path for name in COPIES}
        return [Database(folders[name] / name, journal) for name, journal in COPIES.items()]

    def holds(self, *names: str) -> bool:
        """Any of those files or, with no names, any saves."""
        return any((self.path / name).exists() for name in names or (*FILES, INCOMING))

    def claim(self) -> None:
        """Create the folder and lock it. Raises OSError only for trouble that may pass."""
        try:
            self._lock = lock_folder(self.path) if self._lock is None else self._lock
        except BlockingIOError:
            in_use = f"another automabox is already using {self.path}"
            raise UserError(f"{in_use}: close it, or use another --data-dir") from None
        except OSError as error:
            if error.errno in DISK_TROUBLE:
                raise
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise UserError(f"cannot keep saves in {self.path}: {cause}") from error
        self._finish_replacing()

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = None

    def replace(self, rows: Rows, kept_as: str, others: Mapping[str, bytes]) -> Path | None:
        """Put new saves here, and `others` beside them: files, or folders if they end in a slash.

        The files that were here go into a numbered folder named `kept_as`, if that is not empty.
        One rename decides it: a cut before that changes nothing, and one after it is made good.
        """
        self.claim()
        rmtree(draft := self.path / ".draft", ignore_errors=True)
        numbered = (self.path / f"{kept_as}-{number}" for number in count(1))
        kept = next(each for each in numbered if not each.exists())
        try:
            (new := draft / "new").mkdir(parents=True)
            (draft / "old" / kept.name).mkdir(parents=True)
            origin = int.from_bytes(os.urandom(3))
            for name, journal in COPIES.items():
                database.create(new / name, journal, rows, origin)
            for name, data in others.items():
                (new / name.rpartition("/")[0]).mkdir(parents=True, exist_ok=True)
                if not name.endswith("/"):
                    write_whole(new / name, data)
            sync_folder(new)
            _move(draft, self.path / INCOMING)
        finally:
            rmtree(draft, ignore_errors=True)
        self._finish_replacing()
        return kept if kept.exists() else None

    def _finish_replacing(self) -> None:
        """It can be cut short at any point and run again."""
        if not (incoming := self.path / INCOMING).exists():
            return
        new = list(incoming.glob("new/*"))
        for kept in list(incoming.glob("old/*")):
            for name in filter(self.holds, {*FILES, *(each.name for each in new)}):
                _move(self.path / name, kept / name)
            if any(kept.iterdir()) and not kept.name.startswith("-"):
                _move(kept, self.path / kept.name)
            else:
                rmtree(kept)
        for each in new:
            _move(each, self.path / each.name)
        rmtree(incoming)


def _move(source: Path, target: Path) -> None:
    source.replace(target)
    sync_folder(target.parent)
