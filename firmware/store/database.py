"""The SQLite file: its schema, and writes that are on the disk when they return."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

from firmware.errors import UserError

Statement: TypeAlias = tuple[str, Sequence[object]]

FILE_NAME = "automabox.db"
FORMAT = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE card_data (id INTEGER PRIMARY KEY, body TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, standing TEXT NOT NULL, touched INTEGER NOT NULL,
    body TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX games_by_standing ON games (standing, touched);
CREATE TABLE steps (id INTEGER PRIMARY KEY, body TEXT NOT NULL, checksum INTEGER NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Database:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, it lives in memory."""
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            path = folder / FILE_NAME if folder else ":memory:"
            self._connection = sqlite3.connect(path, isolation_level=None)
            self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = FULL")
            if not self.read("PRAGMA user_version")[0][0]:
                self._connection.executescript(SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise UserError(f"cannot keep saves in {folder}: {error}") from error

    @classmethod
    def copy_of(cls, folder: Path) -> "Database":
        copy = cls(None)
        if (path := folder / FILE_NAME).exists():
            source = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
            source.backup(copy._connection)
            source.close()
        return copy

    def read(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, values).fetchall()

    def write(self, *statements: Statement) -> None:
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            for statement in statements:
                self._connection.execute(*statement)

    def close(self) -> None:
        self._connection.close()
