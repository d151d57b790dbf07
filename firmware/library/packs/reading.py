"""Whatever a path holds, read and checked."""

from contextlib import suppress
from pathlib import Path

from firmware.library import folders
from firmware.library.packs.card_list import read_deck
from firmware.library.packs.toml_pack import read_toml_pack
from firmware.library.plugins import plugin_names
from firmware.library.reports import FileReport, UnreadableError, raise_first_problem
from games import BUILT_IN
from games.engine.codec import decode
from games.packs import PackGame, game_from
from games.packs.checks import faults_in
from games.packs.model import Pack


def read_pack(file: Path) -> FileReport:
    report = FileReport(file)
    with suppress(UnreadableError):
        _read(report)
        for keys, cause in faults_in(decode(Pack, report.contents)):
            report.fault(keys, cause)
    report.sort()
    return report


def _read(report: FileReport) -> None:
    file, name = report.file, folders.pack_name(report.file)
    if file.is_dir():
        raise report.give_up("a folder of card data needs the name of its game")
    if folders.printable(file.name) != file.name:
        raise report.give_up("the file's name is not UTF-8 text; rename it")
    if not name:
        report.fault(0, "the file's name becomes the game's, so it needs a letter or a digit")
    elif name in BUILT_IN or name in plugin_names():
        report.fault(0, f"there is already a game called {name!r}; rename the file")
    if file.suffix.lower() in folders.SHEETS:
        read_deck(report)
    elif file.suffix.lower() == folders.TOML:
        if game := folders.game_with_data_file(report.text()):
            raise report.give_up(f"this is card data for {game}: keep it in a folder of that name")
        read_toml_pack(report)
    else:
        if not file.exists():
            raise report.give_up("no such file")
        raise report.give_up("not a .csv, .xlsx or .toml file; in a spreadsheet, use Save As")


def game_in(file: Path) -> PackGame:
    report = read_pack(file)
    raise_first_problem([report])
    return game_from(folders.pack_name(file), report.contents)
