"""Rows on disk. When the disk fails, they carry on in memory until it takes the backlog."""

import sqlite3
from contextlib import closing
from typing import Any

from firmware.errors import UserError
from firmware.store import sqlite
from firmware.store.folder import Folder
from firmware.store.rows import DamageError, Removal, Row


class Database:
    def __init__(self, folder: Folder | None, connection: sqlite3.Connection) -> None:
        """Reads `connection` until `take_over` or `rebuild` is called. No folder, no saving."""
        self._folder = folder
        self.connection = connection
        self._on_disk = False
        self._backlog: list[Row | Removal] = []
        self._rebuilding = False

    @property
    def saving(self) -> bool:
        return self._on_disk or not self._folder

    def read(self, query: str, *values: object) -> list[Any]:
        with sqlite.reading():
            return self.connection.execute(query, values).fetchall()

    def rows(self, table: str, clause: str = "", *values: object) -> list[Row]:
        found = self.read(f"SELECT key, body, checksum FROM {table} {clause}", *values)
        return [Row(table, *columns).checked() for columns in found]

    def write(self, *changes: Row | Removal) -> None:
        if self._on_disk:
            try:
                sqlite.commit(self.connection, changes)
                return
            except sqlite.FAILURES as error:
                self._raise_if_damage(error)
                self._move_to_memory()
        with sqlite.reading():
            sqlite.commit(self.connection, changes)
        if self._folder:
            self._backlog += changes
            self.catch_up()

    def take_over(self) -> None:
        """Go from reading the file to writing it, or else to a copy in memory."""
        folder = self._folder
        if not (folder and folder.database.exists()):
            self._move_to_memory()
            self.catch_up()
            return
        self.connection.close()  # first: closing a file drops this process's other locks on it
        try:
            self.catch_up()
        finally:
            if not self._on_disk:
                self.connection = sqlite.peek(folder.database)
        if not self._on_disk:
            self._move_to_memory()

    def rebuild(self, rows: list[Row]) -> None:
        """Start again from `rows`. The damaged file is set aside once the new one is complete."""
        self._use(sqlite.connect(None), on_disk=False)
        self._backlog, self._rebuilding = [], True
        self.write(*rows)

    def catch_up(self) -> bool:
        """Try to get all that is in memory onto the disk."""
        if self._folder and not self._on_disk:
            try:
                self._use(self._flushed(self._folder), on_disk=True)
            except (OSError, UserError, *sqlite.FAILURES) as error:
                if not self._rebuilding:
                    self._raise_if_damage(error)
        return self._on_disk

    def close(self) -> None:
        self.connection.close()

    def _raise_if_damage(self, error: Exception) -> None:
        """As opposed to a disk that is full, read-only or gone."""
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        bad_header = code == sqlite3.SQLITE_READONLY and self._folder and self._folder.is_writable
        if bad_header or code in (
            sqlite3.SQLITE_CORRUPT,
            sqlite3.SQLITE_NOTADB,
            sqlite3.SQLITE_ERROR,
        ):
            raise DamageError(error) from error

    def _flushed(self, folder: Folder) -> sqlite3.Connection:
        folder.claim()
        if self._rebuilding:
            for leftover in folder.path.glob(f"{folder.rebuilt.name}*"):
                leftover.unlink()
            with closing(sqlite.connect(folder.rebuilt)) as rebuilt:
                sqlite.commit(rebuilt, self._backlog)
                rebuilt.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            folder.swap_in_rebuilt()
            self._rebuilding = False
        connection = sqlite.connect(folder.database)
        try:
            sqlite.commit(connection, self._backlog)
        except BaseException:
            connection.close()
            raise
        self._backlog = []
        return connection

    def _move_to_memory(self) -> None:
        memory = sqlite3.connect(":memory:", isolation_level=None)
        with sqlite.reading():
            self.connection.backup(memory)
        self._use(memory, on_disk=False)

    def _use(self, connection: sqlite3.Connection, *, on_disk: bool) -> None:
        self.connection.close()
        self.connection, self._on_disk = connection, on_disk
