"""Saves, records, settings and packs in one zip file."""

import io
import json
import os
import zipfile
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO, NamedTuple
from urllib.parse import quote

from firmware.errors import FileError, UserError
from firmware.files import read_bytes
from firmware.library.archives import BACKUP_LABEL, ZIP_DAMAGE
from firmware.library.library import PACKS
from firmware.play.clean_text import cleaned, cleaned_json
from firmware.store import FINISHED, FORMAT, PLAYING, RECORD, REPLACED, DamageError, Store
from firmware.store.migration import from_backup
from games.engine.codec import encode
from games.kit import counted, say

SAVES = "saves"
WRAPPER = "automabox_backup"
"""The key of a JSON file that holds the zip file, which a browser would not download as it is."""
LARGEST_BACKUP = 128 << 20
"""When unpacked."""
LONGEST_ROW = 16 << 20
MOST_FILES, DEEPEST_PATH, LONGEST_NAME = 10_000, 16, 255


class Backup(NamedTuple):
    store: Store
    packs: dict[str, bytes]
    """The files of the packs folder, by their paths in the data folder."""

    @classmethod
    def of(cls, store: Store, data_dir: Path | None) -> "Backup":
        packs = {}
        if data_dir:
            for file in sorted((data_dir / PACKS).rglob("*")):
                if file.is_file():
                    name = file.relative_to(data_dir).as_posix()
                    spelt = name if name == cleaned(name) else quote(os.fsencode(name))
                    packs[spelt] = file.read_bytes()
        return cls(store, packs)

    def summary(self) -> str:
        games = counted(len(self.store.games(PLAYING, REPLACED)), "unfinished game")
        results = counted(len(self.store.games(FINISHED, RECORD)), "result")
        return f"{games}, {results}, {counted(len(self.packs), 'pack file')} and the settings"

    def as_zip(self) -> bytes:
        lines = [encode([*place, body]) + "\n" for place, body in self.store.rows().items()]
        saves = "".join(lines).encode()
        label = json.dumps({"format": FORMAT, "checksum": zlib.crc32(saves)}).encode()
        files = {BACKUP_LABEL: label, SAVES: saves, **self.packs}
        if sum(map(len, files.values())) > LARGEST_BACKUP:
            too_much = say("A backup holds {size} MB at most. Delete some games or packs.")
            raise UserError(too_much.fill(size=LARGEST_BACKUP >> 20))
        if len(files) > MOST_FILES:
            raise UserError(
                say("A backup holds {most} files at most. Remove some packs.", most=MOST_FILES)
            )
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, contents in files.items():
                archive.writestr(name, contents)
        return data.getvalue()

    @classmethod
    def read(cls, path: Path) -> "Backup":
        """Checks all of it."""
        with path.open("rb") as opened:
            try:
                file = _unwrapped(path) if _is_wrapped(opened.read(LONGEST_NAME)) else opened
                count = _count_of_files(file)
                with zipfile.ZipFile(file) as archive:
                    if len(archive.infolist()) != count:
                        raise zipfile.BadZipFile
                    return cls._unpacked(archive)
            except (*ZIP_DAMAGE, LookupError, TypeError):
                cause = "not a file that 'automabox backup' wrote, or not all of one"
            except UserError as error:
                cause = error.cause if isinstance(error, FileError) else str(error)
        raise FileError(path, cause)

    @classmethod
    def _unpacked(cls, archive: zipfile.ZipFile) -> "Backup":
        if sum(each.file_size for each in archive.infolist()) > LARGEST_BACKUP:
            raise UserError(f"too large; the limit is {LARGEST_BACKUP >> 20} MB when unpacked")
        with archive.open(BACKUP_LABEL) as file:
            label = json.loads(file.read(LONGEST_NAME))
        if label["format"] > FORMAT:
            raise UserError("it needs a newer release of Automa Box")
        packs = [name for name in archive.namelist() if name.startswith(f"{PACKS}/")]
        if name := next((each for each in packs if not _is_a_plain_path(each)), None):
            raise UserError(f"a pack cannot be called {name[:60]!r}")
        with archive.open(SAVES) as file:
            store = _store_in(iter(lambda: file.readline(LONGEST_ROW), b""), label)
        if archive.testzip():  # it also compares each file's own name with the directory's
            raise zipfile.BadZipFile
        return cls(store, {name: archive.read(name) for name in packs if not name.endswith("/")})

    def restore_into(self, store: Store) -> None:
        """Those of a running box."""
        try:
            store.replace_all(self.store.rows(), {f"{PACKS}/": b"", **self.packs})
        except OSError as error:
            raise UserError(say("The box cannot write: {cause}", cause=error.strerror)) from error

    def restore(self, data_dir: Path) -> Path | None:
        """Returns the folder that now holds what was there before."""
        try:
            return self.store.install(data_dir, {f"{PACKS}/": b"", **self.packs})
        except OSError as error:
            raise UserError(f"cannot write to {data_dir}: {error.strerror or error}") from error


def wrapped(zip_file: bytes) -> bytes:
    return json.dumps({WRAPPER: b64encode(zip_file).decode()}).encode()


def is_a_backup(start: bytes) -> bool:
    """Judged by the first bytes of a file."""
    return start.startswith(b"PK") or _is_wrapped(start)


def _is_wrapped(start: bytes) -> bool:
    return f'"{WRAPPER}"'.encode() in start


def _unwrapped(path: Path) -> BinaryIO:
    return io.BytesIO(b64decode(json.loads(read_bytes(path, 2 * LARGEST_BACKUP))[WRAPPER]))


def _store_in(lines: Iterator[bytes], label: dict[str, int]) -> Store:
    """It stops at the first bad line, so that junk is refused before it takes any room."""
    try:
        rows = _rows_in(lines, label["checksum"]) if "checksum" in label else from_backup(lines)
        store = Store({place: cleaned_json(body) for place, body in rows.items()})
        for game in store.games(PLAYING, REPLACED, FINISHED, RECORD):
            store.card_data(game)
            if not all(step.prompt.text for step in store.steps(game)):
                raise ValueError("a step has no card")
    except (DamageError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise UserError("the saves in it are damaged") from None
    return store


def _rows_in(lines: Iterator[bytes], checksum: int) -> dict[tuple[str, Any], str]:
    rows, found = {}, 0
    for line in lines:
        table, key, body = json.loads(line)
        rows[table, key], found = body, zlib.crc32(line, found)
    if found != checksum:
        raise ValueError("it fails its checksum")
    return rows


def _count_of_files(file: BinaryIO) -> int:
    """From the record that ends a zip file. `zipfile` skips what a damaged directory leaves out."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - (1 << 16)))
    end = file.read().rpartition(b"PK\5\6")[2]
    if (count := int.from_bytes(end[6:8], "little")) > MOST_FILES:
        raise UserError(f"too large; the limit is {MOST_FILES} files")
    return count


def _is_a_plain_path(name: str) -> bool:
    parts = PurePosixPath(name.replace("\\", "/")).parts
    fits = len(parts) <= DEEPEST_PATH and all(len(each.encode()) <= LONGEST_NAME for each in parts)
    return fits and ".." not in parts and name == cleaned(name)
