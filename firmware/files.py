"""Reads text however it was saved, and writes a file completely or not at all."""

import io
import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from firmware.errors import FileError

ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257"),
)
"""Unicode, and what Windows saves in for the alphabets that the panel's fonts have."""
_END_OF_FILE = "\x1a"  # left behind by Windows's `copy`


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise FileError(path, f"cannot read it: {error.strerror}") from error
    if len(data) > limit_bytes:
        raise FileError(path, f"too large; the limit is {_size(limit_bytes)}")
    return data


def read_text(path: Path, limit_bytes: int) -> tuple[str, str]:
    """A pack's text, with a plain newline at the end of each line, and the encoding it was in."""
    import chardet  # resuming a game reads no pack, and should not pay for this import

    data = read_bytes(path, limit_bytes)
    found = chardet.detect(data, max_bytes=limit_bytes, include_encodings=ENCODINGS)
    encoding = found["encoding"] or "utf-8"  # it names none for text with control codes in it
    with suppress(UnicodeDecodeError):
        text = io.TextIOWrapper(io.BytesIO(data), encoding).read()
        if "\0" not in text:
            return text.lstrip("\ufeff").rstrip(_END_OF_FILE), encoding
    raise FileError(path, "not a text file; save it as plain text, in UTF-8")


def _size(count: int) -> str:
    for unit, name in ((1 << 20, "MB"), (1 << 10, "KB")):
        if count >= unit:
            return f"{count / unit:.3g} {name}"
    return f"{count} bytes"


def write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # a device or a pipe, which must not be replaced
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.new")  # the next write clears what a cut leaves
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
        sync_folder(target.parent)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        if draft.exists():
            draft.unlink()


def sync_folder(folder: Path) -> None:
    """Until its folder is synced, a power cut can take a rename back."""
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def lock_folder(folder: Path) -> int:
    """Make it and lock it, until the descriptor is closed or the process ends, however it ends.

    Raises BlockingIOError if another process has it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        import msvcrt

        descriptor = os.open(folder / "lock", os.O_CREAT | os.O_RDWR)
        lock = partial(msvcrt.locking, descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        lock = partial(fcntl.flock, descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    try:
        lock()
    except (BlockingIOError, PermissionError):
        os.close(descriptor)
        raise BlockingIOError from None
    except OSError:  # a file system with no locks
        pass
    return descriptor
