"""The games that this box can play.

Each is imported or read only when it is wanted: a built-in game costs no look at packs or plug-ins.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from firmware.errors import unknown
from firmware.library.plugins import coded_game, plugin_names
from games import BUILT_IN
from games.engine.data import built_in_data
from games.kit.game import AnyGame

if TYPE_CHECKING:
    from firmware.library.listing import Entry
    from firmware.library.reports import FileReport

PACKS = "packs"
"""The folder, in the data folder, that `pack add` installs into."""


def is_a_pack(game: object) -> bool:
    """Unlike `isinstance`, this does not load the interpreter of packs."""
    return hasattr(game, "card_data")


def _as_path(name: str) -> Path:
    return Path(name).expanduser() if name.startswith(("~/", "~\\")) else Path(name)


class Library:
    def __init__(
        self,
        pack_folders: Sequence[Path] = (),
        games: Sequence[AnyGame] = (),
        titles_file: Path | None = None,
    ):
        """`games` are known by their names without being installed, as in a plug-in's tests."""
        self.pack_folders = pack_folders
        self._titles_file = titles_file
        self._games = {game.name: game for game in games}
        self._on_trial: dict[str, list[Path]] = {}
        """Data files that were named by their path, by game."""

    def entries(self) -> "list[Entry]":
        from firmware.library.listing import list_everything

        return list_everything(self.pack_folders, self._titles_file)

    def game(self, name: str) -> AnyGame:
        """By its name, or by the path of a pack or of a game's edited data."""
        if coded := self._games.get(name) or coded_game(name):
            return coded
        from firmware.library import edited_data, folders, reports
        from firmware.library.packs.reading import game_in

        installed = folders.pack_files(self.pack_folders)
        for file in installed:
            if folders.pack_name(file) == name:
                return game_in(file)
        path = _as_path(name)
        if not (path.suffix or path.name != name or path.is_file()):
            names = [*BUILT_IN, *plugin_names(), *map(folders.pack_name, installed)]
            raise unknown("game", name, names)
        if not (edited := edited_data.game_edited_at(path)):
            return game_in(path)
        game, files = edited
        reports.raise_first_problem(edited_data.read_edited_data(game, files))
        self._on_trial[game.name] = files
        return game

    def pack_file(self, name: str) -> Path:
        """Of a pack that `game` has found by this name or path."""
        from firmware.library import folders

        installed = folders.pack_files(self.pack_folders)
        found = (file for file in installed if folders.pack_name(file) == name)
        return next(found, _as_path(name))

    def game_of_save(self, name: str, card_data: Any) -> AnyGame:
        """A pack is rebuilt from the save, whatever has become of its file."""
        if "pack_format" not in card_data:
            return self.game(name)
        from games.packs import game_from

        return game_from(name, card_data)

    def card_data(self, game: AnyGame) -> dict[str, Any]:
        """The built-in files, with the owner's edited copies in their place."""
        if pack := getattr(game, "card_data", None):
            return dict(pack)
        sound = [report for report in self.edited_data(game) if not report.problems]
        return built_in_data(game) | {each.file.stem.lower(): each.contents for each in sound}

    def edited_data(self, game: AnyGame) -> "list[FileReport]":
        """The owner's edited copies of the game's data files, broken ones too."""
        installed = any((folder / game.name).is_dir() for folder in self.pack_folders)
        if is_a_pack(game) or not (installed or game.name in self._on_trial):
            return []
        from firmware.library.edited_data import read_edited_data
        from firmware.library.folders import edited_files

        files = edited_files(self.pack_folders, game.name)
        return read_edited_data(game, [*self._on_trial.get(game.name, []), *files])
