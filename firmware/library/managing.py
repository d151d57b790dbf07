"""Checking, adding and removing packs, for the command line and the phone page alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from firmware.errors import FileError, UserError, unknown
from firmware.files import read_text
from firmware.library import folders, installing
from firmware.library.checking import Adviser, Checked, Checker
from firmware.library.installing import Change
from firmware.library.library import Library
from firmware.library.reports import FileReport
from games import BUILT_IN
from games.kit import counted, listed

LONGEST_FILE_NAME = 100
CHOOSE_IT_TOO = "choose it together with this file, or choose one zip file that holds both"


class NoRoomError(Exception):
    """A new pack has been sent to a box that is full."""


class Verdict(NamedTuple):
    ok: bool
    lines: list[str]
    """What `pack check` or `pack add` prints."""


def check(paths: Iterable[Path], library: Library, adviser: Adviser | None = None) -> Verdict:
    return _verdict(Checker(library, adviser).check(paths))


def add(
    paths: Iterable[Path], library: Library, packs: Path, adviser: Adviser | None = None
) -> Verdict:
    """Into the folder `packs`. Nothing is added if any file has a problem."""
    return _add(Checker(library, adviser, packs).check(paths), packs, names_paths=True)


def check_upload(
    files: Mapping[str, bytes], adviser: Adviser | None = None, packs: Path | None = None
) -> Verdict:
    """`files` holds contents by file name. Given `packs`, it says what an add would replace."""

    def act(checked: list[Checked]) -> Verdict:
        ok, lines = _verdict(checked)
        for change in _changes(checked, packs) if ok and packs else ():
            if change.outdated and not change.changes_nothing:
                lines.append(
                    f"Adding it replaces {_replaced_by(change)}. The box keeps that version."
                )
        return Verdict(ok, lines)

    return _with_files(files, packs, adviser, act)


def add_upload(
    files: Mapping[str, bytes],
    packs: Path,
    adviser: Adviser | None = None,
    *,
    has_room: bool = True,
) -> Verdict:
    """A pack that takes another's place needs no room."""
    act = partial(_add, packs=packs, names_paths=False, has_room=has_room)
    return _with_files(files, packs, adviser, act)


def bring_back(name: str, packs: Path) -> None:
    """The version that the last add replaced. It changes places with the one in use."""
    if name not in added(packs) or not (kept := installing.earlier_versions(name, packs)):
        raise unknown("earlier version of a pack", name, [])
    files = sorted(folders.entries(kept[-1]), key=lambda f: f in folders.pack_files([kept[-1]]))
    contents = {packs / each.name: each.read_bytes() for each in files}
    installing.carry_out([Change(name, contents, installing.files_of(name, packs))], packs)


def added(packs: Path) -> list[str]:
    """The names of the packs that `remove` can take, broken ones too."""
    return list(dict.fromkeys(map(_name_to_remove, folders.pack_files([packs]))))


def remove(name: str, packs: Path) -> list[Path]:
    """A pack by its name or its file's, a game's edited data, or one file of that as `GAME/FILE`.

    Returns the deleted files. Games in progress keep their cards.
    """
    files = [f for f in folders.pack_files([packs]) if name in (f.name, _name_to_remove(f))]
    for folder in folders.entries(packs):
        for file in folders.data_files(folder):
            if name in (folder.name, f"{folder.name}/{file.name}", f"{folder.name}/{file.stem}"):
                files.append(file)
    if not files and name in BUILT_IN:
        raise UserError(f"{name} is built in, and has no edited data to remove")
    if not files:
        raise unknown("pack", name, added(packs))
    return [gone for file in files for gone in installing.uninstall(file)]


def _name_to_remove(file: Path) -> str:
    return folders.pack_name(file) or folders.printable(file.name)


def _add(
    checked: list[Checked], packs: Path, *, names_paths: bool, has_room: bool = True
) -> Verdict:
    ok, lines = _verdict(checked)
    if not ok:
        return Verdict(False, [*lines, "Nothing was added."])
    changes = _changes(checked, packs)
    if not (has_room or all(change.outdated for change in changes)):
        raise NoRoomError
    replaced = {change.name: _replaced_by(change) for change in changes}
    kept = installing.carry_out([each for each in changes if not each.changes_nothing], packs)
    titles = {each.data_for.name: each.data_for.title for each in checked if each.data_for}
    updated = {folders.pack_name(each.report.file) for each in checked if each.report.new_parts}
    for change in changes:
        places = [str(each) if names_paths else each.name for each in change.files]
        if change.name in titles:
            lines += (f"New games of {titles[change.name]} will use {each}" for each in places)
        else:
            done = "Updated" if change.name in updated else "Added"
            lines.append(f"{done} the game {change.name} as {places[-1]}")
        if change.name in kept:
            where = f"is kept in {kept[change.name]}" if names_paths else "is kept on the box"
            lines.append(f"It replaces {replaced[change.name]}. That version {where}")
    return Verdict(True, list(map(folders.printable, lines)))


def _replaced_by(change: Change) -> str:
    """The files that will be gone or different."""
    return listed(f.name for f in change.outdated if change.files.get(f) != f.read_bytes())


def _changes(checked: Sequence[Checked], packs: Path) -> list[Change]:
    changes = [installing.change_for_pack(c.report, packs) for c in checked if not c.data_for]
    for game in {c.data_for.name: c.data_for for c in checked if c.data_for}.values():
        files = [c.report.file for c in checked if c.data_for and c.data_for.name == game.name]
        changes.append(installing.change_for_data(game, files, packs))
    names = [change.name for change in changes]
    for name in (each for each in names if names.count(each) > 1):
        raise UserError(f"two of these files would be the game {name}: add only one of them")
    return changes


def _with_files(
    files: Mapping[str, bytes],
    packs: Path | None,
    adviser: Adviser | None,
    act: Callable[[list[Checked]], Verdict],
) -> Verdict:
    for name in files:
        plain = name.isprintable() and not set(name) & set('/\\:*?"<>|')
        if not (plain and 0 < len(name.encode()) <= LONGEST_FILE_NAME) or name.startswith("."):
            return Verdict(False, [f"{name[:40]!r} will not do as a file's name; rename it"])
    checker = Checker(Library([packs] if packs else []), adviser, packs, CHOOSE_IT_TOO)
    with TemporaryDirectory() as scratch:
        try:
            paths = [_received(Path(scratch, name), data) for name, data in files.items()]
            ok, lines = act(checker.check(paths))
        except UserError as error:
            ok, lines = False, [str(error)]
    for folder in Path(scratch), *([packs] if packs else []):
        lines = [line.replace(str(folder / "x")[:-1], "") for line in lines]
    return Verdict(ok, lines)


def _received(file: Path, data: bytes) -> Path:
    """A phone cannot send a folder, so a game's data file is put into the one that it names."""
    file.write_bytes(data)
    with suppress(FileError):
        text = read_text(file, folders.LARGEST_FILE)[0] if file.suffix.lower() == ".toml" else ""
        if (game := folders.game_with_data_file(text)) and folders.as_game_name(game) == game:
            file.with_name(game).mkdir(exist_ok=True)
            return file.replace(file.with_name(game) / file.name)
    return file


def _verdict(checked: list[Checked]) -> Verdict:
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
    ok = not any(each.report.problems for each in checked)
    return Verdict(ok, list(map(folders.printable, lines)))


def _summary(report: FileReport) -> str:
    outline, cards = report.contents["outline"], report.contents["cards"]
    parts = [outline["title"]]
    parts += [
        f"{word} {outline[key]}"
        for key, word in (("version", "version"), ("author", "by"))
        if outline.get(key)
    ]
    if cards:
        parts.append(counted(sum(card.get("count", 1) for card in cards), "card"))
    if len(outline["decks"]) > 1:
        parts.append(f"decks {listed(outline['decks'])}")
    if outline["levels"]:
        parts.append(f"levels {listed(outline['levels'])}")
    if examples := report.contents.get("examples"):
        parts.append(counted(len(examples), "example passes", "examples pass"))
    return ", ".join(parts)
