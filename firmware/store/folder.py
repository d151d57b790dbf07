"""The data folder: its lock, its files, and how they are all replaced at once."""

import errno
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from firmware.errors import UserError
from firmware.files import sync_folder, write_whole
from firmware.store import database
from firmware.store.journal import Journal
from firmware.store.rows import GAMES, HEADS, SETTINGS, TABLES, Row

DATABASE, SPARE, MARKER = "automabox.db", "spare-copy", "last-step"
FILES = SPARE, MARKER, f"{DATABASE}-shm", f"{DATABASE}-wal", DATABASE
"""In the order of replacing them, so that a cut on the way leaves the new spare copy to go by."""
DISK_TROUBLE = errno.ENOSPC, errno.EROFS, errno.EDQUOT, errno.EIO
SLACK = 1 << 20
"""The journals are written afresh once the spare copy is this much over twice the database."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / DATABASE
        self.spare = Journal(path / SPARE, TABLES)
        """Makes good what the database loses."""
        self.marker = Journal(path / MARKER, (SETTINGS, GAMES, HEADS))
        """Names what both have lost."""
        self.journals = self.spare, self.marker
        self._lock: int | None = None

    def claim(self) -> None:
        """Create the folder and lock it. Raises OSError only for trouble that may pass."""
        if self._lock is not None:
            return
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock = self.path / "lock" if os.name == "nt" else self.path
            descriptor = os.open(lock, os.O_CREAT | os.O_RDWR if os.name == "nt" else os.O_RDONLY)
        except OSError as error:
            if error.errno in DISK_TROUBLE:
                raise
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise UserError(f"cannot keep saves in {self.path}: {cause}") from error
        if not _try_lock(descriptor):
            os.close(descriptor)
            raise UserError(
                f"another automabox is already using {self.path}:"
                " close it, or use another --data-dir"
            )
        self._lock = descriptor

    def close(self) -> None:
        for journal in self.journals:
            journal.close()
        if self._lock is not None:
            os.close(self._lock)
        self._lock = None

    def holds(self, *names: str) -> bool:
        return any((self.path / name).exists() for name in names)

    @property
    def is_bloated(self) -> bool:
        with suppress(OSError):
            return self.spare.path.stat().st_size > 2 * self.database.stat().st_size + SLACK
        return False

    def install(
        self, rows: Sequence[Row], kept_as: str, others: Mapping[str, bytes]
    ) -> Path | None:
        """Replace the files, once all the new ones are complete. `others` are more, by path.

        Returns the folder, `kept_as` and a number, that now has the files that were here.
        """
        from shutil import rmtree

        self.claim()
        rmtree(draft := self.path / ".new", ignore_errors=True)
        try:
            draft.mkdir()
            database.create(draft / DATABASE, rows)
            for journal in self.journals:
                journal.close()
                write_whole(draft / journal.path.name, journal.lines_of(rows))
            for name, data in others.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                if not name.endswith("/"):
                    write_whole(draft / name, data)
            return self._swap_in(draft, kept_as, [*FILES, *{name.split("/")[0] for name in others}])
        finally:
            rmtree(draft, ignore_errors=True)

    def _swap_in(self, draft: Path, kept_as: str, names: Sequence[str]) -> Path | None:
        aside = None
        if self.holds(*names):
            numbered = (self.path / f"{kept_as}-{number}" for number in count(1))
            aside = next(each for each in numbered if not each.exists())
            (kept := draft / ".kept").mkdir()
            if self.holds(SPARE):  # copied, so that there is never a moment without one
                write_whole(kept / SPARE, self.spare.read())
            kept.replace(aside)
        for name in names:
            if aside and name != SPARE and self.holds(name):
                (self.path / name).replace(aside / name)
            if (draft / name).exists():
                (draft / name).replace(self.path / name)
                sync_folder(self.path)
        if aside:
            sync_folder(aside)
        return aside


def _try_lock(descriptor: int) -> bool:
    """The system drops the lock when the process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # a file system with no locks
        pass
    return True
