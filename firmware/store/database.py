"""The SQLite file: rows in and out."""

import os
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from firmware.errors import UserError
from firmware.store.rows import (
    GAMES,
    HEADS,
    SETTINGS,
    STAMP,
    TABLES,
    DamageError,
    GameRow,
    Row,
    Stamp,
    step_key,
)

FORMAT = 2
PAGE_SIZE = 1024
"""The log takes whole pages, and a press changes a little of several."""
WAL_PAGES = 256
"""A short log is quick to replay at boot."""
FAILURES = sqlite3.Error, UnicodeDecodeError, MemoryError
"""A damaged file can raise any of these."""
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
_OWNER_IN_HEADER = slice(68, 72)
_REPLACE = {table: f"REPLACE INTO {table} VALUES (?,?,?,?)" for table in TABLES}


class Database:
    """It reads even on a full or read-only disk, and changes no file before the first commit."""

    def __init__(self, path: Path, *, log: bool = True, beside_a_writer: bool = False) -> None:
        self.has_log = log and Path(f"{path}-wal").exists()
        self._path = path
        self._identity = _identity_of(path)
        self._writing = False
        if self._identity is not None and not os.access(path, os.R_OK):  # which is not damage
            raise UserError(f"cannot read the saves in {path}: permission denied")
        with _reading():
            self.connection = self._peek(beside_a_writer=beside_a_writer)

    @property
    def is_in_place(self) -> bool:
        """SQLite would go on writing to a file that has been deleted."""
        return _identity_of(self._path) == self._identity

    def owner(self) -> int:
        """Of the file itself, without its log."""
        with self._path.open("rb", buffering=0) as file:
            return int.from_bytes(file.read(_OWNER_IN_HEADER.stop)[_OWNER_IN_HEADER])

    def stamp(self) -> Stamp:
        with _reading():
            (found,) = self.connection.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise UserError(
                f"{self._path} was saved by a newer release (format {found}, and this one reads"
                f" {FORMAT}). It is untouched: upgrade to open it"
            )
        if found == FORMAT and (stamps := Stamp.all_in(self.select(HEADS, STAMP))):
            return stamps[0]
        raise DamageError("it has no stamp")

    def select(self, table: str, *key: object) -> list[Row]:
        """One row, or with no key the whole table."""
        query = f"SELECT key, body, seal, written FROM {table} {'WHERE key = ?' if key else ''}"
        with _reading():
            return [Row.unsealed(table, *each) for each in self.connection.execute(query, key)]

    def commit(self, rows: Collection[Row]) -> None:
        """Any row can be written twice, since a commit that failed may yet be on the disk.

        Raises OSError if the disk is full, read-only or gone.
        """
        try:
            if not self._writing:
                self._start_writing()
            _commit(self.connection, rows)
        except FAILURES as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            bad_header = code == sqlite3.SQLITE_READONLY and _is_writable(self._path)
            raise (DamageError if bad_header or code in _DAMAGE else OSError)(error) from error

    def empty_the_log(self) -> None:
        with suppress(*FAILURES):
            self.connection.execute("PRAGMA wal_checkpoint")

    def close(self) -> None:
        self.connection.close()

    def _peek(self, *, beside_a_writer: bool = False) -> sqlite3.Connection:
        uri = f"{self._path.resolve().as_uri()}?mode=ro"
        if not self.has_log:
            return sqlite3.connect(f"{uri}&immutable=1", uri=True)
        if beside_a_writer:
            shared = sqlite3.connect(uri, uri=True)
            with suppress(*FAILURES):  # then nobody can be writing either
                shared.execute("BEGIN").execute("SELECT 1 FROM sqlite_master").fetchall()
                return shared
            shared.close()
        no_locks = "win32-none" if os.name == "nt" else "unix-none"
        connection = sqlite3.connect(f"{uri}&vfs={no_locks}", uri=True)
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # reads the log with no -shm file
        return connection

    def _start_writing(self) -> None:
        self.close()  # first: closing a file drops this process's other locks on it
        try:
            self.connection = sqlite3.connect(self._path, isolation_level=None)
            self.connection.execute("PRAGMA journal_mode = WAL")
            self.connection.execute("PRAGMA synchronous = FULL")
            self.connection.execute(f"PRAGMA wal_autocheckpoint = {WAL_PAGES}")
            _commit(self.connection, ())
        except FAILURES:
            self.close()
            self.has_log = Path(f"{self._path}-wal").exists()
            self.connection = self._peek()
            raise
        self._writing = True


def create(path: Path, rows: Sequence[Row]) -> None:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
            connection.execute("BEGIN")
            connection.execute(f"PRAGMA user_version = {FORMAT}")
            connection.execute(f"PRAGMA application_id = {rows[0].owner}")
            for table in TABLES:
                key = "TEXT" if table == SETTINGS else "INTEGER"
                columns = f"key {key} PRIMARY KEY, body TEXT, seal INTEGER, written INTEGER"
                connection.execute(f"CREATE TABLE {table} ({columns})")
            connection.execute("COMMIT")
            _commit(connection, rows)
            connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.Error as error:
        raise UserError(f"cannot write to {path.parents[1]}: {error}") from error


def _commit(connection: sqlite3.Connection, rows: Collection[Row]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for row in rows:
            connection.execute(_REPLACE[row.table], (row.key, row.body, row.seal, row.written))
        for row in rows:
            if row.table == GAMES and not GameRow.from_row(row).has_steps:
                steps = step_key(row.key, 0), step_key(row.key + 1, -1)
                connection.execute("DELETE FROM steps WHERE key BETWEEN ? AND ?", steps)
                connection.execute("DELETE FROM heads WHERE key = ?", (row.key,))
        connection.execute("COMMIT")  # a cached statement, where leaving the block parses one


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (*FAILURES, TypeError) as error:
        raise DamageError(error) from error


def _identity_of(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _is_writable(path: Path) -> bool:
    files = [path.parent, *path.parent.glob(f"{path.name}*")]
    return all(os.access(file, os.W_OK, effective_ids=os.name != "nt") for file in files)
