"""One SQLite file. SQLite does not notice most flipped bits, so each row has a checksum."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from firmware.errors import UserError
from firmware.store.rows import SETTINGS, STEPS, TABLES, Changes, Place, Rows

FORMAT = 3
SUMMARY: Place = "summary", 0
PAGE_SIZE = 1024
"""SQLite writes whole pages, and a press changes a little of several."""
LOG_PAGES = 256
"""A short log is quick to replay at a start."""
FAILURES = sqlite3.Error, zlib.error, ValueError, TypeError, MemoryError
"""A damaged file can raise any of these."""
_ORIGIN = "(SELECT * FROM pragma_application_id)"
"""It is added to each checksum, since SQLite lays a log over any file that has the right name."""


class DamageError(UserError):
    def __init__(self, cause: object) -> None:
        super().__init__(f"the saves are damaged ({cause}): the box mends them when it meets this")


class Summary(NamedTuple):
    """The row that every write ends with. Two copies are alike if their summaries are."""

    origin: int
    """A random number, which the two copies were given when they were made."""
    writes: int
    totals: dict[str, int]
    """The sum of each table's checksums, which shows a row that is missing or out of date."""


class Database:
    """It reads even on a full or read-only disk. `journal` is SQLite's journal mode."""

    def __init__(self, path: Path, journal: str) -> None:
        self.path = path
        self._journal = journal
        self._inode = path.stat().st_ino if path.exists() else None
        self._connection: sqlite3.Connection | None = None
        self._is_writing = False
        if path.exists() and not os.access(path, os.R_OK):  # which is not damage
            raise UserError(f"cannot read the saves in {path}: permission denied")

    @property
    def is_in_place(self) -> bool:
        """SQLite would go on writing to a file that has been deleted."""
        return self.path.exists() and self.path.stat().st_ino == self._inode

    def query(self, sql: str, *values: object) -> Iterator[Any]:
        try:
            if not self._connection:
                self._connection = self._open_to_read()
                self._connection.execute("PRAGMA writable_schema = ON")  # reads a file cut short
            yield from self._connection.execute(sql, values)
        except FAILURES as error:
            raise DamageError(error) from error

    def format(self) -> int:
        with suppress(DamageError):
            return int(next(self.query("PRAGMA user_version"))[0])
        return 0

    def summary(self) -> Summary:
        if self.format() != FORMAT:
            raise DamageError("its header is wrong")
        return Summary(*json.loads(self.row(SUMMARY)))

    def row(self, place: Place) -> str:
        if place not in (found := self.readable_rows(place[0], "WHERE key = ?", place[1])):
            raise DamageError(f"a row of {place[0]} is missing or wrong")
        return found[place]

    def rows(self, table: str) -> Rows:
        rows = self.readable_rows(table)
        if totals_of(rows)[table] != self.summary().totals[table]:
            raise DamageError(f"a row of {table} is missing or wrong")
        return rows

    def readable_rows(self, table: str, condition: str = "", *values: object) -> Rows:
        """Those that pass their checksums, up to any page that cannot be read."""
        rows: Rows = {}
        with suppress(DamageError):
            query = f"SELECT key, body, checksum - {_ORIGIN} FROM {table} {condition}"
            for key, stored, saved_checksum in self.query(query, *values):
                with suppress(*FAILURES):
                    body = zlib.decompress(stored).decode() if table == STEPS else stored
                    if checksum((table, key), body) == saved_checksum:
                        rows[table, key] = body
        return rows

    def commit(self, changes: Changes, writes: int) -> None:
        try:
            with self._open_to_write() as connection:
                connection.execute("BEGIN IMMEDIATE")
                summary = Summary(*json.loads(self.row(SUMMARY)))
                _write(connection, changes, summary._replace(writes=writes))
        except FAILURES as error:
            raise DamageError(error) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._is_writing = None, False

    def _open_to_read(self) -> sqlite3.Connection:
        uri = self.path.resolve().as_uri()
        if self._journal != "WAL":  # SQLite may have to undo half a write
            return sqlite3.connect(f"{uri}?mode=rw", uri=True)
        if not Path(f"{self.path}-wal").exists():
            return sqlite3.connect(f"{uri}?immutable=1", uri=True)
        shared = sqlite3.connect(f"{uri}?mode=ro", uri=True)
        with suppress(*FAILURES):  # one transaction, since a box may be writing meanwhile
            shared.execute("BEGIN").execute("SELECT 1 FROM sqlite_master").fetchall()
            return shared
        shared.close()
        # Nothing can be written here, so the log is read with no lock and no -shm file.
        no_locks = "win32-none" if os.name == "nt" else "unix-none"
        alone = sqlite3.connect(f"{uri}?mode=ro&vfs={no_locks}", uri=True)
        alone.execute("PRAGMA locking_mode = EXCLUSIVE")
        return alone

    def _open_to_write(self) -> sqlite3.Connection:
        if not (self._connection and self._is_writing):
            self.close()  # first, since closing a file drops this process's other locks on it
            self._connection = sqlite3.connect(self.path, isolation_level=None)
            self._connection.execute(f"PRAGMA journal_mode = {self._journal}")
            self._connection.execute("PRAGMA synchronous = FULL")
            self._connection.execute(f"PRAGMA wal_autocheckpoint = {LOG_PAGES}")
            self._is_writing = True
        return self._connection


def create(path: Path, journal: str, rows: Rows, origin: int) -> None:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
            connection.execute("BEGIN")
            connection.execute(f"PRAGMA user_version = {FORMAT}")
            connection.execute(f"PRAGMA application_id = {origin}")
            for table in *TABLES, SUMMARY[0]:
                key = "TEXT" if table == SETTINGS else "INTEGER"
                connection.execute(f"CREATE TABLE {table} (key {key} PRIMARY KEY, body, checksum)")
            _write(connection, {**rows}, Summary(origin, 0, totals_of({})))
            connection.execute("COMMIT")
            connection.execute(f"PRAGMA journal_mode = {journal}")
    except sqlite3.Error as error:
        raise OSError(error) from error


def checksum(place: Place, body: str) -> int:
    """It covers the table and the key too, so that no row can pass for another."""
    return zlib.crc32(f"{place[0]}:{place[1]}:{body}".encode(errors="replace"))


def totals_of(rows: Rows) -> dict[str, int]:
    totals: dict[str, int] = dict.fromkeys(TABLES, 0)
    for place, body in rows.items():
        totals[place[0]] += checksum(place, body)
    return totals


def _write(connection: sqlite3.Connection, changes: Changes, summary: Summary) -> None:
    def put(place: Place, body: str) -> int:
        stored = zlib.compress(body.encode(), level=1) if place[0] == STEPS else body
        row = place[1], stored, checksum(place, body) + summary.origin
        connection.execute(f"REPLACE INTO {place[0]} VALUES (?, ?, ?)", row)
        return row[2] - summary.origin

    for (table, key), body in changes.items():
        for (old,) in connection.execute(f"SELECT checksum FROM {table} WHERE key = ?", [key]):
            summary.totals[table] -= old - summary.origin
        if body is None:
            connection.execute(f"DELETE FROM {table} WHERE key = ?", [key])
        else:
            summary.totals[table] += put((table, key), body)
    put(SUMMARY, json.dumps(summary))
