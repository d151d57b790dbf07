"""The SQLite file: its schema, and the ways to open it."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from firmware.errors import UserError
from firmware.store.rows import GAMES, DamageError, Removal, Row

FORMAT = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE settings (key TEXT PRIMARY KEY, body TEXT, checksum INTEGER);
CREATE TABLE card_data (key INTEGER PRIMARY KEY, body TEXT, checksum INTEGER);
CREATE TABLE games (
    key INTEGER PRIMARY KEY, body TEXT, checksum INTEGER, standing TEXT, touched INTEGER
);
CREATE INDEX games_by_standing ON games (standing, touched);
CREATE TABLE heads (key INTEGER PRIMARY KEY, body TEXT, checksum INTEGER);
CREATE TABLE steps (key INTEGER PRIMARY KEY, body TEXT, checksum INTEGER);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
WAL_PAGES = 64
"""A short log is quick to replay at boot, and one bad bit in it costs little."""

FAILURES = sqlite3.Error, UnicodeDecodeError, MemoryError
"""A damaged file can raise any of these."""


def connect(path: Path | None) -> sqlite3.Connection:
    """For writing. With no path, in memory."""
    connection = sqlite3.connect(path or ":memory:", isolation_level=None)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute(f"PRAGMA wal_autocheckpoint = {WAL_PAGES}")
        if not _format_of(connection):
            connection.executescript(SCHEMA)
    except BaseException:
        connection.close()
        raise
    return connection


def peek(path: Path, *, shared: bool = False) -> sqlite3.Connection:
    """For reading, even on a full or read-only disk. Closing it leaves the files as they were.

    Only a `shared` one takes the locks that make it safe beside a writer.
    """
    uri = f"{path.resolve().as_uri()}?mode=ro"
    if not path.with_name(path.name + "-wal").exists():
        return sqlite3.connect(f"{uri}&immutable=1", uri=True)
    if shared:
        return sqlite3.connect(uri, uri=True)
    no_locks = "win32-none" if os.name == "nt" else "unix-none"
    connection = sqlite3.connect(f"{uri}&vfs={no_locks}", uri=True)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # reads the log with no -shm file
    return connection


def check_format(connection: sqlite3.Connection, path: Path) -> bool:
    """False for a database that was never set up."""
    with reading():
        found = _format_of(connection)
        if not found and connection.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise DamageError("it has no format number")
    if found > FORMAT:
        raise UserError(
            f"{path} was saved by a newer release (format {found}, and this one reads {FORMAT})."
            " It is untouched: upgrade to open it"
        )
    return bool(found)


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise DamageError(error) from error


def commit(connection: sqlite3.Connection, changes: Iterable[Row | Removal]) -> None:
    """Any change can be made twice, since a commit that failed may yet be on the disk."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for change in changes:
            if isinstance(change, Removal):
                query = f"DELETE FROM {change.table} WHERE key BETWEEN ? AND ?"
                connection.execute(query, change[1:])
            elif change.table == GAMES:
                indexed = json.loads(change.body)[:2]
                connection.execute("REPLACE INTO games VALUES (?,?,?,?,?)", [*change[1:], *indexed])
            else:
                connection.execute(f"REPLACE INTO {change.table} VALUES (?,?,?)", change[1:])


def _format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
