"""Whatever a path holds, read and checked."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from firmware.packs import folders
from firmware.packs.checks import faults_in
from firmware.packs.overrides import data_file_names
from firmware.packs.problems import Reading, UnreadableError, refusal
from firmware.packs.spreadsheet import read_spreadsheet
from firmware.packs.toml_pack import read_toml_pack
from firmware.plugins import plugin_names
from games import BUILT_IN
from games.kit import Game
from games.kit.codec import decode
from games.packs import PackGame, game_from
from games.packs.model import Pack

if TYPE_CHECKING:
    from firmware.catalogue import Catalogue


def read_pack(file: Path) -> Reading:
    reading = Reading(file)
    with suppress(UnreadableError):
        _read(reading)
        for keys, cause in faults_in(decode(Pack, reading.contents)):
            reading.fault(keys, cause)
    reading.sort()
    return reading


def _read(reading: Reading) -> None:
    file, name = reading.file, folders.pack_name(reading.file)
    if file.is_dir():
        raise reading.give_up("a folder of card data needs the name of its game")
    if not name:
        reading.fault("", "the file's name becomes the game's, so it needs a letter or a digit")
    elif name in BUILT_IN or name in plugin_names():
        reading.fault("", f"there is already a game called {name!r}; rename the file")
    if file.suffix.lower() in folders.SPREADSHEETS:
        read_spreadsheet(reading)
    elif file.suffix.lower() == folders.TOML:
        if game := folders.game_with_data_file(reading.text()):
            raise reading.give_up(f"this is card data for {game}: keep it in a folder of that name")
        read_toml_pack(reading)
    else:
        if not file.exists():
            raise reading.give_up("no such file")
        raise reading.give_up("not a .csv or .toml file; in a spreadsheet, use Save As and CSV")


def game_in(file: Path) -> PackGame:
    reading = read_pack(file)
    insist_on([reading])
    return game_from(folders.pack_name(file), reading.contents)


def insist_on(readings: Iterable[Reading]) -> None:
    if problems := [problem for reading in readings for problem in reading.problems]:
        raise refusal(problems)


def edited_data(catalogue: "Catalogue", path: Path) -> tuple[Game[Any, Any], list[Path]] | None:
    """The game and its files, if `path` is a folder named after a game, or a data file in one."""
    folder = (path if path.is_dir() else path.parent).resolve()
    if not (game := catalogue.coded_game(folder.name)):
        return None
    if path.is_dir():
        return game, folders.data_files(path)
    is_data = path.suffix.lower() == folders.TOML and path.stem.lower() in data_file_names(game)
    return (game, [path]) if is_data else None
