"""Works out what each of some files is, reads it, and looks for all that may be wrong with it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from firmware.errors import UserError
from firmware.library import folders, installing
from firmware.library.edited_data import game_edited_at, read_edited_data
from firmware.library.library import Library
from firmware.library.packs.reading import read_into
from firmware.library.packs.symbols import icon_warnings
from firmware.library.reports import FileReport, UnreadableError
from games.kit import listed
from games.kit.game import AnyGame
from games.packs import examples
from games.packs.advice import warnings_about

Adviser: TypeAlias = Callable[[FileReport], None]
"""Adds warnings to the report on a sound pack, such as `firmware.panel.pack_fit.add_warnings`."""


class Checked(NamedTuple):
    report: FileReport
    data_for: AnyGame | None = None


def examine(report: FileReport, adviser: Adviser | None = None) -> FileReport:
    """Adds what `pack check` finds beyond reading: failing examples, and warnings."""
    if not report.problems:
        pack = report.pack
        with suppress(UnreadableError):
            for keys, cause in (*warnings_about(pack), *icon_warnings(pack)):
                report.warn(keys, cause)
            for keys, cause in examples.failures(pack, report.is_late):
                report.fault(keys, cause)
        if adviser:
            adviser(report)
        report.sort()
    return report


class Checker:
    def __init__(
        self,
        library: Library,
        adviser: Adviser | None,
        packs: Path | None = None,
        missing_advice: str = FileReport.missing_advice,
    ) -> None:
        """Given the folder of added `packs`, a file may be just a part of one of those."""
        self._library, self._adviser = library, adviser
        self._packs, self._missing_advice = packs, missing_advice

    def check(self, paths: Iterable[Path]) -> list[Checked]:
        paths = list(paths)
        sheets = {sheet.resolve() for path in paths for sheet in folders.sheets_of(path)}
        files = [path for path in paths if path.resolve() not in sheets]
        parts: dict[Path, dict[str, Path]] = {}
        checked: list[Checked] = []
        for file in sorted(files, key=lambda each: each.suffix.lower() in folders.PICTURES):
            if file.suffix.lower() in folders.PICTURES and checked:
                continue
            if owner := self._owner_of(file):
                parts.setdefault(owner[0], {})[owner[1].lower()] = file
            else:
                checked += self._read(file)
        for pack, new in parts.items():
            report = self._read_pack(pack, new)
            report.notes.insert(0, f"checked with the new {listed(f.name for f in new.values())}")
            checked.append(Checked(report))
        return checked

    def _owner_of(self, file: Path) -> tuple[Path, str] | None:
        """The added pack of which this is a sheet or a picture, and what it calls it."""
        kind = file.suffix.lower()
        if (
            not self._packs
            or kind not in (*folders.SHEETS, *folders.PICTURES)
            or not file.is_file()
        ):
            return None
        named = installing.installed_as(folders.pack_name(file), self._packs)[:1]
        owners = [
            (pack, name)
            for pack in folders.pack_files([self._packs])
            for name in installing.part_names(pack)
            if file.name.lower() in (name.lower(), folders.as_installed(pack, name).name.lower())
        ]
        if len(owners := [each for each in owners if each[0] in named] or owners) > 1:
            users = listed(pack.name for pack, _ in owners)
            raise UserError(f"{file}: {users} each use a file of this name; add it with its pack")
        sheets = installing.part_names(named[0], pictures=False) if named else []
        if owners or kind in folders.PICTURES or not sheets or _has_rules_of_its_own(file):
            return next(iter(owners), None)
        if sheets[1:] or (Path(sheets[0]).suffix.lower() == folders.XLSX) != (kind == folders.XLSX):
            cause = f"the added pack {named[0].name} reads its cards from {listed(sheets)}"
            raise UserError(f"{file}: {cause}; give this file such a name, or remove that pack")
        return named[0], sheets[0]

    def _read(self, path: Path) -> Iterator[Checked]:
        edited = game_edited_at(path)
        if edited and edited[1]:
            game, files = edited
            installed = [each.file for each in self._library.edited_data(game) if not each.problems]
            reports = read_edited_data(game, [*files, *installed])
            yield from (Checked(report, game) for report in reports if report.file in files)
        elif path.is_dir():
            games = [each for each in folders.entries(path) if each.is_dir()]
            packs = folders.pack_files([path])
            names = [folders.pack_name(each) for each in packs]
            packs = [  # a workbook gives way to its own export
                each
                for n, each in enumerate(packs)
                if each.suffix.lower() not in folders.WORKBOOKS or names[n] not in names[:n]
            ]
            if not (inside := [*packs, *(f for f in games if game_edited_at(f))]):
                raise UserError(f"{path}: there is no .csv, .xlsx or .toml file in this folder")
            yield from (checked for each in inside for checked in self._read(each))
        else:
            yield Checked(self._read_pack(path, {}))

    def _read_pack(self, file: Path, new: dict[str, Path]) -> FileReport:
        """A part that does not come with it is taken from the added pack of the same name."""
        earlier = (
            installing.installed_as(folders.pack_name(file), self._packs) if self._packs else []
        )

        def find(name: str) -> Path | None:
            if found := folders.beside(file, name):
                return found
            if found := next(filter(None, (folders.beside(each, name) for each in earlier)), None):
                report.notes.append(f"{name} is the one that was added before")
            return found

        report = FileReport(file, find=find, new_parts=new, missing_advice=self._missing_advice)
        return examine(read_into(report), self._adviser)


def _has_rules_of_its_own(file: Path) -> bool:
    return file.suffix.lower() == folders.XLSX and bool(read_into(FileReport(file)).cells)
