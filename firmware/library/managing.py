"""Checking, adding and removing packs, for the command line and the phone page alike."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeAlias

from firmware.errors import UserError, unknown
from firmware.library import folders, installing
from firmware.library.edited_data import game_edited_at, read_edited_data
from firmware.library.library import Library
from firmware.library.packs.reading import read_pack
from firmware.library.reports import FileReport
from games import BUILT_IN
from games.engine.codec import decode
from games.kit import counted, listed
from games.kit.game import AnyGame
from games.packs.advice import warnings_about
from games.packs.model import Pack

Adviser: TypeAlias = Callable[[FileReport], None]
"""Adds warnings to the report on a sound pack, such as `firmware.panel.pack_fit.add_warnings`."""

LONGEST_FILE_NAME = 100


class Verdict(NamedTuple):
    ok: bool
    lines: list[str]
    """What `pack check` or `pack add` prints."""


class _Checked(NamedTuple):
    report: FileReport
    data_for: AnyGame | None = None


def check(paths: Iterable[Path], library: Library, adviser: Adviser | None = None) -> Verdict:
    return _verdict(_read_all(paths, library, adviser))


def add(
    paths: Iterable[Path], library: Library, packs: Path, adviser: Adviser | None = None
) -> Verdict:
    """Into the folder `packs`. Nothing is added if any file has a problem."""
    checked = _read_all(paths, library, adviser)
    ok, lines = _verdict(checked)
    if not ok:
        return Verdict(False, [*lines, "Nothing was added."])
    for report, game in checked:
        if game:
            target = installing.install_data_file(game, report.file, packs)
            lines.append(f"New games of {game.title} will use {target}")
        else:
            target = installing.install_pack(report.file, report.sheets, packs)
            lines.append(f"Added the game {folders.pack_name(target)} as {target}")
    return Verdict(True, lines)


def check_upload(files: Mapping[str, bytes], adviser: Adviser | None = None) -> Verdict:
    """`files` holds contents by file name: packs, and any sheets that they name."""
    return _with_files(files, lambda paths: check(paths, Library(), adviser))


def add_upload(files: Mapping[str, bytes], packs: Path, adviser: Adviser | None = None) -> Verdict:
    return _with_files(files, lambda paths: add(paths, Library([packs]), packs, adviser))


def added(packs: Path) -> list[str]:
    """The names of the packs that `remove` can take, broken ones too."""
    return list(dict.fromkeys(map(_name_to_remove, folders.pack_files([packs]))))


def remove(name: str, packs: Path) -> list[Path]:
    """A pack by its name or its file's, or a game's edited data. Returns the deleted files.

    Games in progress keep their cards.
    """
    found = [f for f in folders.pack_files([packs]) if name in (f.name, _name_to_remove(f))]
    edited = [each for each in folders.entries(packs) if each.name == name]
    files = [*found, *(file for folder in edited for file in folders.data_files(folder))]
    if not files and name in BUILT_IN:
        raise UserError(f"{name} is built in, and has no edited data to remove")
    if not files:
        raise unknown("pack", name, added(packs))
    return [gone for file in files for gone in installing.uninstall(file)]


def _name_to_remove(file: Path) -> str:
    return folders.pack_name(file) or folders.printable(file.name)


def _with_files(files: Mapping[str, bytes], act: Callable[[list[Path]], Verdict]) -> Verdict:
    for name in files:
        plain = name.isprintable() and not set(name) & set('/\\:*?"<>|')
        if not (plain and 0 < len(name.encode()) <= LONGEST_FILE_NAME) or name.startswith("."):
            return Verdict(False, [f"{name[:40]!r} will not do as a file's name; rename it"])
    with TemporaryDirectory() as scratch:
        for name, data in files.items():
            Path(scratch, name).write_bytes(data)
        try:
            ok, lines = act([Path(scratch, name) for name in files])
        except UserError as error:
            ok, lines = False, [str(error)]
    folder = str(Path(scratch, "x"))[:-1]
    return Verdict(ok, [line.replace(folder, "") for line in lines])


def _read_all(paths: Iterable[Path], library: Library, adviser: Adviser | None) -> list[_Checked]:
    paths = list(paths)
    sheets = {sheet.resolve() for path in paths for sheet in folders.sheets_of(path)}
    packs = [path for path in paths if path.resolve() not in sheets]
    checked = [each for path in packs for each in _read(library, path)]
    for report, game in checked:
        if not game and not report.problems:
            for keys, cause in warnings_about(decode(Pack, report.contents)):
                report.warn(keys, cause)
            if adviser:
                adviser(report)
            report.sort()
    return checked


def _read(library: Library, path: Path) -> Iterator[_Checked]:
    edited = game_edited_at(path)
    if edited and edited[1]:
        game, files = edited
        installed = [each.file for each in library.edited_data(game) if not each.problems]
        reports = read_edited_data(game, [*files, *installed])
        yield from (_Checked(report, game) for report in reports if report.file in files)
    elif path.is_dir():
        games = [each for each in folders.entries(path) if each.is_dir()]
        inside = [*folders.pack_files([path]), *(f for f in games if game_edited_at(f))]
        if not inside:
            raise UserError(f"{path}: there is no .csv, .xlsx or .toml file in this folder")
        yield from (checked for each in inside for checked in _read(library, each))
    else:
        yield _Checked(read_pack(path))


def _verdict(checked: list[_Checked]) -> Verdict:
    lines: list[str] = []
    for report, game in checked:
        lines += (f"{report.file}: {note}" for note in report.notes)
        lines += map(str, report.problems)
        lines += (str(each._replace(cause=f"warning: {each.cause}")) for each in report.warnings)
        if report.problems:
            verdict = counted(len(report.problems), "problem")
        else:
            verdict = f"OK, {f'data for {game.title}' if game else _summary(report)}"
        lines.append(f"{report.file}: {verdict}")
    ok = not any(report.problems for report, _ in checked)
    return Verdict(ok, list(map(folders.printable, lines)))


def _summary(report: FileReport) -> str:
    outline, cards = report.contents["outline"], report.contents["cards"]
    parts = [outline["title"]]
    if cards:
        parts.append(counted(sum(card.get("count", 1) for card in cards), "card"))
    if len(outline["decks"]) > 1:
        parts.append(f"decks {listed(outline['decks'])}")
    if outline["levels"]:
        parts.append(f"levels {listed(outline['levels'])}")
    return ", ".join(parts)
