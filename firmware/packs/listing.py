"""Everything that a box has to offer, and whatever in it is broken."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from firmware.catalogue import Catalogue, Entry
from firmware.errors import UserError
from firmware.packs import folders
from firmware.plugins import load_plugin, plugin_names
from games import BUILT_IN


def list_everything(catalogue: Catalogue, pack_folders: Sequence[Path]) -> list[Entry]:
    """The built-in games, then the others by title. Data files and broken things have none."""
    plugins = [_plugin(name) for name in plugin_names()]
    added = sorted([*plugins, *_packs(pack_folders)], key=lambda entry: entry.title.casefold())
    names = [*BUILT_IN, *(entry.name for entry in plugins)]
    return [
        *(Entry(name, title) for name, title in BUILT_IN.items()),
        *(entry for entry in added if entry.title),
        *_data_files(catalogue, pack_folders, names),
        *(entry for entry in added if not entry.title),
    ]


def _plugin(name: str) -> Entry:
    try:
        return Entry(name, load_plugin(name).title)
    except UserError as error:
        return Entry(name, "", problems=[str(error).removeprefix(f"{name}: ")])


def _packs(pack_folders: Sequence[Path]) -> Iterator[Entry]:
    first_of: dict[str, Path] = {}
    for file in folders.pack_files(pack_folders):
        if (first := first_of.setdefault(folders.pack_name(file), file)) == file:
            yield _pack(file, _version(file))
        elif file.suffix.lower() not in folders.WORKBOOKS:  # one may sit beside its own export
            yield Entry(file.name, "", file, [f"{first} has the same name, and is used"])


def _version(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=256)
def _pack(file: Path, version: object) -> Entry:
    """Remembered until the file changes, so that a large pack slows the menu only once."""
    from firmware.packs.reading import read_pack  # only a box that has packs pays for this

    if (reading := read_pack(file)).problems:
        return Entry(file.name, "", file, [each.in_file for each in reading.problems])
    return Entry(folders.pack_name(file), reading.contents["outline"]["title"], file)


def _data_files(
    catalogue: Catalogue, pack_folders: Sequence[Path], names: Sequence[str]
) -> Iterator[Entry]:
    for name in names:
        if any((folder / name).is_dir() for folder in pack_folders):
            with suppress(UserError):  # a broken plug-in has an entry of its own
                for reading in catalogue.overrides(catalogue.game(name)):
                    problems = [each.in_file for each in reading.problems]
                    yield Entry(f"{name}/{reading.file.name}", "", reading.file, problems)
    for folder in (each for parent in pack_folders for each in folders.entries(parent)):
        if folder.name not in names and folders.pack_files([folder]):
            cause = f"a folder in here needs the name of a game: {', '.join(names)}"
            yield Entry(folder.name, "", folder, [cause])
