"""Which files in a folder are packs, and what they are called."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG
from typing import Any
from unicodedata import normalize

from firmware.errors import FileError
from firmware.files import read_text
from firmware.typed_text import as_name, one_line, parse_toml

TOML = ".toml"
SPREADSHEETS = ".csv", ".tsv", ".txt"
ZIP = ".zip"
PICTURES = ".png", ".jpg", ".jpeg", ".gif", ".bmp"
PACK_FILES = (TOML, *SPREADSHEETS, ZIP)
XLSX = ".xlsx"
SHEETS = (*SPREADSHEETS, XLSX)
WORKBOOKS = XLSX, ".xls", ".ods", ".numbers"
"""One gives way to its own export. All but the first are listed as broken, with what to do."""
LARGEST_FILE = 1 << 20
_NOT_PACKS = re.compile(r"[.~]|readme\b|licen[cs]e\.txt$|config\.toml$", re.IGNORECASE)

DATA_FILE_HEADING = "# Card data for {game}. It takes effect from a folder of that name.\n"


def game_with_data_file(text: str) -> str | None:
    """The game that an exported data file names in its first line."""
    before, after = map(re.escape, DATA_FILE_HEADING.split("{game}"))
    match = re.match(rf"{before}(\S+){after}", text)
    return match[1] if match else None


def pack_name(file: Path) -> str:
    """`My Deck.csv` is the game `my-deck`. A zip file goes by the pack inside it."""
    return as_game_name(_name_inside(file) or file.stem)


def as_game_name(stem: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", normalize("NFC", stem).lower()))


def _name_inside(file: Path) -> str | None:
    """None for a zip file that is a backup, and so no pack at all."""
    if file.suffix.lower() != ZIP:
        return ""
    try:
        status = file.stat()
    except OSError:
        return ""
    version = status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return _name_in_zip(file, version) if S_ISREG(status.st_mode) else ""


@lru_cache(maxsize=1024)
def _name_in_zip(file: Path, version: object) -> str | None:
    from firmware.library import archives  # only a box that has one pays for this

    return archives.name_inside(file)


def is_listed(path: Path) -> bool:
    """Not the hidden and lock files that desktops leave on a card, nor the box's own."""
    return not _NOT_PACKS.match(path.name)


def entries(folder: Path) -> list[Path]:
    try:
        return sorted(filter(is_listed, folder.iterdir()))
    except OSError:
        return []


def pack_files(folders: Iterable[Path]) -> list[Path]:
    """Of two with one name, the first is the one to use. A pack's own sheets are left out."""
    files = [file for folder in folders for file in _without_sheets(entries(folder))]
    files = [file for file in files if _name_inside(file) is not None]
    return [f for kind in (PACK_FILES, WORKBOOKS) for f in files if f.suffix.lower() in kind]


def _without_sheets(files: list[Path]) -> list[Path]:
    if not any(file.suffix.lower() in SHEETS for file in files):
        return files
    owned = {sheet.name.lower() for file in files for sheet in sheets_of(file)}
    return [file for file in files if file.name.lower() not in owned]


def sheets_of(pack: Path) -> list[Path]:
    """The sheets that a TOML pack names and that exist."""
    return list(dict.fromkeys(filter(None, (beside(pack, name) for name in sheet_names(pack)))))


def sheet_names(pack: Path) -> list[str]:
    try:
        status = pack.stat() if pack.suffix.lower() == TOML else None
    except OSError:
        return []
    if not status or not S_ISREG(status.st_mode):
        return []
    return _sheets_named(pack, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=4096)
def _sheets_named(pack: Path, version: object) -> list[str]:
    try:
        values = parse_toml(read_text(pack, LARGEST_FILE)[0])[0]
    except (FileError, ValueError, RecursionError):
        return []
    return list(_sheets_in(values))[:100]


def _sheets_in(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _sheets_in(value)
        elif isinstance(value, str) and as_name(key) == "sheet":
            yield normalize("NFC", one_line(value))


def as_installed(pack: Path, name: str) -> Path:
    """Where `pack add` puts it, so that two packs can each have a `cards.csv`."""
    return pack.with_name(f"{pack.stem}.{name}")


def beside(pack: Path, name: str) -> Path | None:
    """Only ever in the pack's own folder. Capitals do not matter, as on Windows."""
    if re.search(r"[/\\:\x00]", name) or not name.lower().endswith((*SHEETS, *PICTURES)):
        return None
    wanted = as_installed(pack, name), pack.with_name(name)
    if found := next(filter(os.path.isfile, wanted), None):
        return found
    there = {normalize("NFC", file.name).lower(): file for file in entries(pack.parent)}
    return next(filter(None, (there.get(each.name.lower()) for each in wanted)), None)


def data_files(folder: Path) -> list[Path]:
    return [file for file in entries(folder) if file.suffix.lower() == TOML]


def edited_files(folders: Iterable[Path], game: str) -> list[Path]:
    return [file for folder in folders for file in data_files(folder / game)]


def printable(text: str) -> str:
    """A file's name may hold bytes that are not UTF-8, and control characters."""
    return re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)
