"""A plain file that repeats the database's writes: a row to a line, and a stamp after each write.

A press does not wait for it to reach the disk, so a power cut can take its last lines.
"""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from firmware.files import write_whole
from firmware.store.rows import SETTINGS, STAMP, Row, Stamp

TAIL = 1 << 15
"""How far from the end the last stamp is looked for."""


class Journal:
    def __init__(self, path: Path, tables: Collection[str]) -> None:
        self.path = path
        self._tables = tables
        self._file: FileIO | None = None
        """Open only while the journal has every write so far."""
        self._has_synced = False

    def read(self, last: int = 0) -> bytes:
        """All of it, or its `last` bytes. A file that cannot be read is empty."""
        try:
            with self.path.open("rb") as file:
                file.seek(last and max(0, file.seek(0, os.SEEK_END) - last))
                return file.read()
        except OSError:
            return b""

    def last_stamp(self) -> Stamp | None:
        tail = self.read(TAIL)
        line = tail.rfind(b"\n", 0, max(0, tail.rfind(b"\t%d\t" % STAMP))) + 1
        return next(iter(Stamp.all_in(rows_in(tail[line:])[:1])), None)

    def lines_of(self, rows: Iterable[Row]) -> bytes:
        return as_lines([row for row in rows if row.table in self._tables])

    def open_at(self, stamp: Stamp) -> bool:
        """Take writes from here on, if the file ends with this stamp."""
        self.close()
        line = as_lines(stamp.on([]))
        with suppress(OSError):
            if self.read(len(line)) == line:
                self._file = FileIO(self.path, "r+")
                self._file.seek(0, os.SEEK_END)
        return self._file is not None

    def add(self, rows: Iterable[Row]) -> None:
        """A sitting's first write is synced, so that only a copied file is a sitting behind."""
        if self._file:
            lines = self.lines_of(rows)
            try:
                if self._file.write(lines) != len(lines):
                    self.close()
                elif not self._has_synced:
                    os.fsync(self._file.fileno())
                    self._has_synced = True
            except OSError:
                self.close()

    def replace(self, rows: Iterable[Row], stamp: Stamp) -> None:
        self.close()
        with suppress(OSError):
            write_whole(self.path, self.lines_of(rows))
            self.open_at(stamp)

    def close(self) -> None:
        if self._file:
            with suppress(OSError), self._file as file:
                if self._has_synced:
                    os.fsync(file.fileno())
            self._file = None


def as_lines(rows: Iterable[Row]) -> bytes:
    return "".join(
        [f"{r.table}\t{r.seal}\t{r.key}\t{r.body}\t{r.written}\n" for r in rows]
    ).encode()


def rows_in(data: bytes) -> list[Row]:
    """A row for each line. As with any damaged row, that of a garbled line has no owner."""
    return [_row_in(line) for line in data.split(b"\n") if line]


def _row_in(line: bytes) -> Row:
    try:
        table, seal, key, body, *written = line.decode().split("\t", 4)
        key_read = key if table == SETTINGS else int(key)
        return Row.unsealed(table, key_read, body, int(seal), *map(int, written))
    except ValueError:
        return Row("", 0, "", 0, owner=-1)
