"""Copies packs into the box, and a game's data files out of it."""

import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from firmware.errors import UserError
from firmware.files import sync_folder, write_whole
from firmware.library import archives, folders
from firmware.library.reports import FileReport
from games.kit.game import AnyGame

REPLACED = "replaced-packs"
"""The folder, beside that of the packs, which keeps whatever an add took the place of."""
MOST_KEPT = 10
"""Earlier versions of one pack."""


class Change(NamedTuple):
    name: str
    """Of the pack, or of the game whose data it is."""
    files: Mapping[Path, bytes]
    """What is to be there. The last of them makes it a pack."""
    outdated: Sequence[Path]
    """What is there now, with the pack's own file first."""

    @property
    def changes_nothing(self) -> bool:
        same = (each.is_file() and each.read_bytes() == new for each, new in self.files.items())
        return {*self.outdated} == self.files.keys() and all(same)


def installed_as(name: str, packs: Path) -> list[Path]:
    return [each for each in folders.pack_files([packs]) if folders.pack_name(each) == name]


def files_of(name: str, packs: Path) -> list[Path]:
    files = (each for pack in installed_as(name, packs) for each in (pack, *_companions(pack)))
    return list(dict.fromkeys(files))


def change_for_pack(report: FileReport, packs: Path) -> Change:
    """It takes the place of every pack of the same name, of whatever kind."""
    file, name = report.file, folders.pack_name(report.file)
    is_packed = file.suffix.lower() == folders.ZIP
    target = packs / (name + folders.ZIP if is_packed else file.name)
    if not folders.is_listed(target):
        raise UserError(f"{file}: the box passes over files with such a name; rename it")
    sources = {folders.as_installed(target, each): path for each, path in report.companions.items()}
    files = {copy: source.read_bytes() for copy, source in (sources | {target: file}).items()}
    if is_packed and report.new_parts:
        files[target] = as_one_file(report, report.contents["outline"])
    outdated = files_of(name, packs)
    outdated += [each for each in files if each.exists() and not any(map(each.samefile, outdated))]
    return Change(name, files, outdated)


def change_for_data(game: AnyGame, files: Iterable[Path], packs: Path) -> Change:
    new = {packs / game.name / file.name.lower(): file.read_bytes() for file in files}
    there = folders.data_files(packs / game.name)
    return Change(game.name, new, [f for f in there if f.with_name(f.name.lower()) in new])


def carry_out(changes: Sequence[Change], packs: Path) -> dict[str, Path]:
    """All of them or none. Returns where the earlier version of each is kept.

    Everything is written before anything is moved. A pack's own file leaves first and arrives
    last, so that not even a power cut mixes two versions.
    """
    drafts, moves, kept = [], [], {}
    done: list[tuple[Path, Path]] = []
    try:
        for change in changes:
            if change.outdated:
                earlier = earlier_versions(change.name, packs)
                number = int(earlier[-1].name) + 1 if earlier else 1
                kept[change.name] = packs.with_name(REPLACED) / change.name / str(number)
            moves += [(f, kept[change.name] / f.relative_to(packs)) for f in change.outdated]
            for target, data in change.files.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts.append(draft := target.with_name(f".{target.name}.added"))
                write_whole(draft, data)
                moves.append((draft, target))
        for _, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except OSError as error:
        for source, target in reversed(done):
            target.replace(source)
        for draft in drafts:
            draft.unlink(missing_ok=True)
        for folder in kept.values():
            shutil.rmtree(folder, ignore_errors=True)
        raise UserError(f"cannot write to {packs}: {error.strerror}. Nothing was added.") from error
    for folder in {target.parent for _, target in moves}:
        sync_folder(folder)
    for name in kept:
        for folder in earlier_versions(name, packs)[:-MOST_KEPT]:
            shutil.rmtree(folder, ignore_errors=True)
    return kept


def earlier_versions(name: str, packs: Path) -> list[Path]:
    """Folders that `pack add` takes, the latest last."""
    there = folders.entries(packs.with_name(REPLACED) / name)
    return sorted((each for each in there if each.name.isdecimal()), key=lambda f: int(f.name))


def uninstall(file: Path) -> list[Path]:
    """Returns what was deleted."""
    files = [file, *_companions(file)]
    for each in files:
        each.unlink()
    return files


def part_names(pack: Path, *, pictures: bool = True) -> list[str]:
    """What an added pack calls its sheets, and its pictures."""
    if pack.suffix.lower() == folders.ZIP:
        kinds = (*folders.SHEETS, *(folders.PICTURES if pictures else ()))
        return [name for name in archives.parts_inside(pack) if name.lower().endswith(kinds)]
    own = [f for f in _companions(pack) if f.suffix.lower() in folders.PICTURES] if pictures else []
    names = [*folders.sheet_names(pack), *(f.name.removeprefix(f"{pack.stem}.") for f in own)]
    return list(dict.fromkeys(names))


def _companions(pack: Path) -> list[Path]:
    """Not a sheet that was put beside it by hand, which other packs may share."""
    own = f"{pack.stem}."
    near = [each for each in folders.entries(pack.parent) if each.name.startswith(own)]
    pictures = [each for each in near if each.suffix.lower() in folders.PICTURES]
    if pictures:  # those of `a.b.toml` are not those of `a.toml`
        others = (each for each in folders.pack_files([pack.parent]) if each in near)
        longer = tuple(f"{each.stem}." for each in others if each.stem != pack.stem)
        pictures = [each for each in pictures if not each.name.startswith(longer)]
    return [each for each in (*folders.sheets_of(pack), *pictures) if each.name.startswith(own)]


def as_one_file(report: FileReport, credits: Mapping[str, str]) -> bytes:
    """A sound pack as a zip file. `credits` has its author, version and licence."""
    file, outline = report.file, report.contents["outline"]
    if file.suffix.lower() == folders.ZIP:
        files = archives.unpacked(file)
        files.pop(archives.LABEL, None)
        for name in (each for each in files if each.lower() in report.new_parts):
            files[name] = report.new_parts[name.lower()].read_bytes()
    else:
        sources = {file.name: file} | report.companions
        files = {name: source.read_bytes() for name, source in sources.items()}
    label = {"name": folders.pack_name(file), "title": outline["title"]}
    label |= {key: credits.get(key, "") for key in archives.CREDITS}
    if len(data := archives.packed(files, label)) > folders.LARGEST_FILE:
        limit = folders.LARGEST_FILE >> 20
        raise UserError(f"{file}: too large for one file of {limit} MB; use smaller pictures")
    return data


def export_data(game: AnyGame, parent: Path) -> list[Path]:
    """Into a folder named after the game. No file that has been edited is overwritten."""
    sources = sorted(game.data_dir.glob("*.toml")) if game.data_dir else []
    if not sources:
        raise UserError(f"{game.title} has no data files to export")
    folder = parent if parent.resolve().name == game.name else parent / game.name
    heading = folders.DATA_FILE_HEADING.format(game=game.name).encode()
    contents = {folder / source.name: heading + source.read_bytes() for source in sources}
    for target, data in contents.items():
        if target.exists() and target.read_bytes() != data:
            raise UserError(f"{target} exists and differs; move it, or choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for target, data in contents.items():
        write_whole(target, data)
    return list(contents)
