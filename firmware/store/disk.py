"""Rows by table and key. A write waits in memory until the database has it, and is read from there.

So saves with no folder, a failing disk and a repair are one case: rows that are not saved yet.
"""

from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from typing import Any

from firmware.errors import UserError
from firmware.store.database import Database
from firmware.store.folder import DATABASE, MARKER, SPARE, Folder
from firmware.store.journal import rows_in
from firmware.store.rows import TABLES, DamageError, Index, Row, Stamp, in_use, random_id

REPLACED_FILES = "replaced"


class Disk:
    """Starts in memory. `open` or `copy` then reads a folder."""

    def __init__(self, rows: Sequence[Row] = ()) -> None:
        self.folder: Folder | None = None
        self.saving = True
        self.was_repaired = False
        self._must_save = False
        self._sitting = random_id()
        self._database: Database | None = None
        """With none, the files are to be written afresh, and the old ones kept as `_kept_as`."""
        self.stamp: Stamp
        self._unsaved: dict[tuple[str, Any], Row]
        self._start_from(rows or [Index().to_row()], REPLACED_FILES)

    def open(self, folder: Folder, *, must_save: bool) -> None:
        self.folder, self._must_save = folder, must_save
        with suppress(OSError):  # play goes on, and each write tries again
            folder.claim()
        try:
            self._read(folder, beside_a_writer=False)
            self.tidy()
        except DamageError:
            self.repair()

    def copy(self, folder: Folder) -> None:
        """Changes no file, and is safe beside a running box."""
        try:
            self._read(folder, beside_a_writer=True)
            self._hold(self.everything(), REPLACED_FILES)
        except DamageError:
            self.repair(folder)

    def row(self, table: str, key: int) -> Row:
        if row := self._unsaved.get((table, key)) or self._saved(table, key).get((table, key)):
            return row
        raise DamageError(f"a row of {table} is missing")

    def rows(self, table: str) -> list[Row]:
        return [row for row in (self._saved(table) | self._unsaved).values() if row.table == table]

    def everything(self) -> list[Row]:
        """With the stamp last."""
        return in_use(row for table in TABLES for row in self.rows(table))

    def write(self, rows: Iterable[Row]) -> None:
        stamp = self.stamp.next(self._sitting)
        if not self._save(rows := stamp.on(rows)):
            for row in rows:
                self._unsaved.pop(row[:2], None)  # so that the stamp stays last
                self._unsaved[row[:2]] = row
        self.stamp = stamp

    def tidy(self) -> None:
        """Retry a disk that has failed, and sync or renew the journals. For an idle moment."""
        if self._save([]) and (folder := self.folder) and self._database:
            due = [j for j in folder.journals if not j.open_at(self.stamp) or folder.is_bloated]
            if due:
                rows = self.everything()
                self._database.empty_the_log()  # the older stamps, which vouch for it, are going
                for journal in due:
                    journal.replace(rows, self.stamp)

    def repair(self, source: Folder | None = None) -> None:
        from firmware.store.repair import DAMAGED, repaired

        if folder := source or self.folder:
            self._start_from(*repaired(folder, self._database, [*self._unsaved.values()]))
            self.was_repaired |= self._kept_as == DAMAGED
            self._save([])

    def close(self) -> None:
        self._hold([], "")
        if self.folder:
            self.folder.close()
        self.folder = None

    def _start_from(self, rows: Iterable[Row], kept_as: str) -> None:
        """As a new database, so that no old file can be taken for one of its own."""
        self.stamp = Stamp(random_id(), 1, self._sitting)
        self._hold(self.stamp.on(rows), kept_as)

    def _hold(self, rows: Iterable[Row], kept_as: str) -> None:
        """Let go of the database, and have these rows in its place."""
        if self._database:
            self._database.close()
        self._database, self._kept_as = None, kept_as
        self._unsaved = {row[:2]: row for row in rows}

    def _saved(self, table: str, *key: int) -> dict[tuple[str, Any], Row]:
        rows = self._database.select(table, *key) if self._database else []
        if any(row.owner != self.stamp.owner for row in rows):
            raise DamageError(f"a row of {table} fails its checksum")
        return {row[:2]: row for row in rows}

    def _read(self, folder: Folder, *, beside_a_writer: bool) -> None:
        """SQLite drops a damaged log without a word. The journals show what should be there."""
        if not folder.holds(DATABASE, SPARE, MARKER):
            return
        spared, marked = (j.last_stamp() for j in folder.journals)  # before a box moves them on
        self._hold([], REPLACED_FILES)
        self._database = database = Database(folder.database, beside_a_writer=beside_a_writer)
        self.stamp = stamp = database.stamp()
        copied_by_itself = not (database.has_log or folder.holds(SPARE, MARKER))
        in_step = stamp.is_in_step_with(marked) if marked else copied_by_itself
        if not in_step or (spared and (spared.owner != stamp.owner or spared > stamp)):
            raise DamageError("the files do not agree")
        if database.has_log and not beside_a_writer and not _log_belongs(folder, stamp):
            raise DamageError("the log is another database's")

    def _save(self, rows: list[Row]) -> bool:
        """Try to get these rows onto the disk, after any that are waiting."""
        if not (folder := self.folder):
            return False
        if self._database and not self._database.is_in_place:
            self._hold(self.everything(), REPLACED_FILES)
            folder.close()  # the lock may be on a folder that is gone
        try:
            folder.claim()
            database = self._database or self._write_afresh(folder)
            database.commit(rows := [*self._unsaved.values(), *rows])
        except DamageError:
            raise
        except (OSError, UserError) as error:
            if self._must_save:
                self.close()
                trouble = f"cannot write to {folder.path}: is the disk full or read-only?"
                raise UserError(trouble) from error
            self.saving = False
        else:
            self.saving, self._unsaved = True, {}
            for journal in folder.journals if rows else ():
                journal.add(rows)
        return self.saving

    def _write_afresh(self, folder: Folder) -> Database:
        folder.install(self.everything(), self._kept_as, {})
        self._database, self._unsaved = Database(folder.database), {}
        for journal in folder.journals:
            journal.open_at(self.stamp)
        return self._database


def _log_belongs(folder: Folder, stamp: Stamp) -> bool:
    """SQLite lays a log over any database that it finds in its place."""
    with closing(Database(folder.database, log=False)) as file:
        if file.owner() != stamp.owner:
            return False
        try:
            own = file.stamp()
        except DamageError:  # a cut during a checkpoint can leave it so
            return True
    earlier = [] if stamp.follows(own) else Stamp.all_in(rows_in(folder.marker.read()))
    return any(each.follows(own) for each in [stamp, *earlier])
