"""An owner's edited copies of a game's data files."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

from firmware.library import folders
from firmware.library.plugins import coded_game
from firmware.library.reports import MOST_PROBLEMS, FileReport, UnreadableError
from firmware.library.toml_file import read_toml
from firmware.typed_text import as_name, straightened
from games.engine.codec import decode
from games.engine.data import built_in_data
from games.engine.schema import DataError, Fault, not_among
from games.kit.game import AnyGame


def game_edited_at(path: Path) -> tuple[AnyGame, list[Path]] | None:
    """The game and its files, if `path` is a folder named after a game, or a data file in one."""
    folder = (path if path.is_dir() else path.parent).resolve()
    if not (game := coded_game(folder.name)):
        return None
    if path.is_dir():
        return game, folders.data_files(path)
    is_data = path.suffix.lower() == folders.TOML and path.stem.lower() in _file_names(game)
    return (game, [path]) if is_data else None


def read_edited_data(game: AnyGame, files: Iterable[Path]) -> list[FileReport]:
    """Of two files with one name, the first counts. Those with no problems work together."""
    reports: dict[str, FileReport] = {}
    for file in files:
        if (name := file.stem.lower()) not in reports:
            reports[name] = _read(game, file)
    # One file may depend on another that turns out to be broken.
    while sound := {name: report for name, report in reports.items() if not report.problems}:
        if not (faults := _faults(game, sound)):
            break
        _blame(game, sound, faults)
    return list(reports.values())


def _file_names(game: AnyGame) -> list[str]:
    return [field.name for field in fields(game.data_type)]


def _read(game: AnyGame, file: Path) -> FileReport:
    report = FileReport(file)
    with suppress(UnreadableError):
        if file.stem.lower() not in (names := _file_names(game)):
            raise report.give_up(not_among(f"{game.name} data file", file.stem, names))
        report.contents = _straightened(read_toml(report, report.text()))
    return report


def _straightened(plain: Any) -> Any:
    """The rules know some things by name, and must still know "Miner’s Map"."""
    if isinstance(plain, dict):
        return {straightened(key): _straightened(each) for key, each in plain.items()}
    if isinstance(plain, list):
        return list(map(_straightened, plain))
    return straightened(plain) if isinstance(plain, str) else plain


def _faults(game: AnyGame, reports: Mapping[str, FileReport]) -> tuple[Fault, ...]:
    edited = {name: report.contents for name, report in reports.items()}
    try:
        decode(game.data_type, built_in_data(game) | edited)
    except DataError as error:
        return error.faults[:MOST_PROBLEMS]
    return ()


def _blame(game: AnyGame, reports: dict[str, FileReport], faults: Iterable[Fault]) -> None:
    for fault in faults:
        name, *inside = fault.path or ("",)
        if report := reports.get(str(name)):
            path = tuple(as_name(key) if isinstance(key, str) else key for key in inside)
            report.fault(path, str(fault._replace(path=tuple(inside))))
            continue
        # Files disagree. Blame those that fail alone, or else all.
        alone = [report for name, report in reports.items() if _faults(game, {name: report})]
        for report in alone or reports.values():
            report.fault(0, str(fault))
