"""A pack as one zip file: its rules, sheets and pictures, and a label that says whose it is."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from firmware.errors import FileError
from firmware.files import read_bytes
from firmware.typed_text import one_line

LABEL = "pack.json"
CREDITS = "author", "version", "licence"
LARGEST_FILE, LARGEST_UNPACKED, MOST_FILES = 1 << 20, 10 << 20, 130
BACKUP_LABEL = "automabox-backup.json"
"""The first file in a backup, which is a zip file too."""
_CLUTTER = re.compile(
    r"(?i)(^|/)(\.[^./]|~|__macosx/|readme\b|licen[cs]e\b|thumbs\.db|desktop\.ini)"
)
_SAYS_NOTHING = "pack", "rules", "cards", "deck", "main"
ZIP_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError


def name_inside(file: Path) -> str | None:
    """That of its label or its pack, whatever a download has called the zip. None for a backup."""
    with suppress(FileError, *ZIP_DAMAGE), file.open("rb") as opened:
        if BACKUP_LABEL.encode() in opened.read(100):
            return None
        with zipfile.ZipFile(io.BytesIO(read_bytes(file, LARGEST_FILE))) as archive:
            members = _members(file, archive)
            if LABEL in members and (name := label_in(_read(archive, members[LABEL])).get("name")):
                return name
            stem = Path(main_among(file, members)).stem
            return "" if stem.lower() in _SAYS_NOTHING else stem
    return ""


def parts_inside(file: Path) -> list[str]:
    """All but the pack's own file."""
    with (
        suppress(FileError, *ZIP_DAMAGE),
        zipfile.ZipFile(io.BytesIO(read_bytes(file, LARGEST_FILE))) as archive,
    ):
        members = _members(file, archive)
        return [name for name in members if name != main_among(file, members)]
    return []


def unpacked(file: Path) -> dict[str, bytes]:
    """By their bare names, so that nothing in it can lead anywhere else."""
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(file, LARGEST_FILE))) as archive:
            return {name: _read(archive, each) for name, each in _members(file, archive).items()}
    except ZIP_DAMAGE:
        raise FileError(file, "not a zip file that can be read, or it has a password") from None


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as opened:
        return opened.read(LARGEST_FILE + 1)


def _members(file: Path, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    members: dict[str, zipfile.ZipInfo] = {}
    for each in archive.infolist():
        path = each.filename.replace("\\", "/")
        name = PurePosixPath(path).name
        if path.startswith("/") or ".." in path.split("/") or ":" in path:
            raise FileError(file, f"{path[:60]!r} is a path that leads outside the zip file")
        if path.endswith("/") or _CLUTTER.search(path):
            continue
        if not (name.isprintable() and 0 < len(name.encode()) <= 200):
            raise FileError(file, f"{name[:60]!r} will not do as a file's name")
        if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(file, f"{name} is packed in an unusual way; make an ordinary zip file")
        if each.file_size > LARGEST_FILE:
            raise FileError(file, f"{name} is too large; the limit is {LARGEST_FILE >> 20} MB")
        if name.lower() in map(str.lower, members):
            raise FileError(file, f"it has two files called {name}")
        members[name] = each
        if (
            len(members) > MOST_FILES
            or sum(m.file_size for m in members.values()) > LARGEST_UNPACKED
        ):
            limit = f"{MOST_FILES} files and {LARGEST_UNPACKED >> 20} MB unpacked"
            raise FileError(file, f"too large; the limit is {limit}")
    return members


def main_among(file: Path, names: Mapping[str, object]) -> str:
    """The rules, or else the one list of cards."""
    for kinds in (".toml",), (".csv", ".tsv", ".xlsx"), (".txt",):
        found = [name for name in names if name.lower().endswith(kinds)]
        if found[1:]:
            raise FileError(file, f"a zip file holds one pack, and this has {', '.join(found[:5])}")
        if found:
            return found[0]
    raise FileError(file, "there is no .csv, .xlsx or .toml file in it")


def label_in(data: bytes) -> dict[str, str]:
    """Raises ValueError if it is no label."""
    try:
        label = json.loads(data)
        return {
            k: one_line(str(label[k]).encode().decode()) for k in ("name", *CREDITS) if k in label
        }
    except (TypeError, RecursionError) as error:
        raise ValueError from error


def packed(files: Mapping[str, bytes], label: Mapping[str, str]) -> bytes:
    """The same files always give the same bytes."""
    text = json.dumps(label, ensure_ascii=False, indent=2) + "\n"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, contents in {LABEL: text.encode(), **files}.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, contents, zipfile.ZIP_DEFLATED)
    return data.getvalue()
