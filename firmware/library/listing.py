"""Everything that a box has to offer, and whatever in it is broken."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from firmware.errors import FileError, UserError
from firmware.library import folders
from firmware.library.plugins import coded_game, load_plugin, plugin_names
from games import BUILT_IN


class Entry(NamedTuple):
    """A game, a game's data file, or something that was meant to be one."""

    name: str
    title: str
    """Empty unless it is a game that can be played."""
    file: Path | None = None
    problems: Sequence[str] = ()


def list_everything(pack_folders: Sequence[Path], titles_file: Path | None = None) -> list[Entry]:
    """The built-in games, then the others by title. Data files and broken things have none.

    `titles_file` remembers each sound pack until its file changes, from one start to the next.
    """
    plugins = [_plugin(name) for name in plugin_names()]
    packs = _packs(pack_folders, titles_file)
    added = sorted([*plugins, *packs], key=lambda entry: entry.title.casefold())
    names = [*BUILT_IN, *(entry.name for entry in plugins)]
    return [
        *(Entry(name, title) for name, title in BUILT_IN.items()),
        *(entry for entry in added if entry.title),
        *_data_files(pack_folders, names),
        *(entry for entry in added if not entry.title),
    ]


def _plugin(name: str) -> Entry:
    try:
        return Entry(name, load_plugin(name).title)
    except FileError as error:
        return Entry(name, "", problems=[error.cause])


def _packs(pack_folders: Sequence[Path], titles_file: Path | None) -> list[Entry]:
    remembered, sound = _titles_in(titles_file), {}
    first_of: dict[str, Path] = {}
    pictures = {folder: _version_of_its_pictures(folder) for folder in pack_folders}
    entries = []
    for file in folders.pack_files(pack_folders):
        version = " ".join(
            [*map(_version, [file, *folders.sheets_of(file)]), pictures[file.parent]]
        )
        name, title = remembered.get(version) or (folders.pack_name(file), "")
        if (first := first_of.setdefault(name, file)) is file:
            entries.append(Entry(name, title, file) if title else _pack(file, version))
            if entries[-1].title:
                sound[version] = name, entries[-1].title
        elif file.suffix.lower() not in folders.WORKBOOKS:  # one may sit beside its own export
            entries.append(Entry(file.name, "", file, [f"{first} has the same name, and is used"]))
    if titles_file and sound != remembered:
        with suppress(OSError):  # they are then read again next time
            titles_file.write_text(json.dumps(sound), "ascii")
    return entries


def _titles_in(titles_file: Path | None) -> dict[str, tuple[str, str]]:
    """Names and titles, by version. A file that is missing or damaged has none."""
    with suppress(OSError, ValueError, TypeError, AttributeError):
        if titles_file:
            known = json.loads(titles_file.read_bytes()).items()
            return {version: (str(name), str(title)) for version, (name, title) in known}
    return {}


def _version(file: Path) -> str:
    try:
        status = file.stat()
    except OSError:
        return str(file)
    return f"{file} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _version_of_its_pictures(folder: Path) -> str:
    """Which of them a pack uses is known only once it has been read."""
    files = [each for each in folders.entries(folder) if each.suffix.lower() in folders.PICTURES]
    return str(crc32(ascii([*map(_version, files)]).encode()))


@lru_cache(maxsize=256)
def _pack(file: Path, version: str) -> Entry:
    """Remembered until the file changes, so that a broken pack too is read only once."""
    from firmware.library.packs.reading import read_pack  # only a box that has packs pays for this

    if (report := read_pack(file)).problems:
        return Entry(file.name, "", file, [each.in_file for each in report.problems])
    return Entry(folders.pack_name(file), report.contents["outline"]["title"], file)


def _data_files(pack_folders: Sequence[Path], names: Sequence[str]) -> Iterator[Entry]:
    for name in names:
        if files := folders.edited_files(pack_folders, name):
            with suppress(UserError):  # a broken plug-in has an entry of its own
                yield from _edited_data(name, files)
    for folder in (each for parent in pack_folders for each in folders.entries(parent)):
        if folder.name not in names and folder.is_dir() and folders.pack_files([folder]):
            cause = f"a folder in here needs the name of a game: {', '.join(names)}"
            yield Entry(folder.name, "", folder, [cause])


def _edited_data(name: str, files: Sequence[Path]) -> Iterator[Entry]:
    from firmware.library.edited_data import read_edited_data

    game = coded_game(name)
    for report in read_edited_data(game, files) if game else ():
        problems = [each.in_file for each in report.problems]
        yield Entry(f"{name}/{report.file.name}", "", report.file, problems)
