"""The games that this box can play.

Each is imported or read only when it is wanted: a built-in game costs no look at packs or plug-ins.
"""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from firmware.errors import UserError, unknown
from firmware.plugins import load_plugin, plugin_names
from firmware.store.saves import Store
from games import BUILT_IN
from games.kit import Game
from games.kit.data import built_in_data

if TYPE_CHECKING:
    from firmware.packs.problems import Reading

PACKS = "packs"
"""The folder, in the data folder, that `pack add` installs into."""


class Entry(NamedTuple):
    """A game, a game's data file, or something that was meant to be one."""

    name: str
    title: str
    """Empty unless it is a game that can be played."""
    file: Path | None = None
    problems: Sequence[str] = ()


class Catalogue:
    def __init__(self, store: Store, pack_folders: Sequence[Path] = ()) -> None:
        self._pack_folders = pack_folders
        self._store = store
        self._on_trial: dict[str, list[Path]] = {}
        """Data files that were named by their path, by game."""

    def titles(self) -> dict[str, str]:
        return {entry.name: entry.title for entry in self.entries() if entry.title}

    def entries(self) -> list[Entry]:
        from firmware.packs.listing import list_everything

        return list_everything(self, self._pack_folders)

    def game(self, name: str) -> Game[Any, Any]:
        """By its name, or by the path of a pack or of a game's edited data."""
        if coded := self.coded_game(name):
            return coded
        from firmware.packs import folders, overrides, reading

        installed = folders.pack_files(self._pack_folders)
        for file in installed:
            if folders.pack_name(file) == name:
                return reading.game_in(file)
        path = Path(name).expanduser() if name.startswith(("~/", "~\\")) else Path(name)
        if not (path.suffix or path.name != name or path.is_file()):
            names = [*BUILT_IN, *plugin_names(), *map(folders.pack_name, installed)]
            raise unknown("game", name, names)
        if not (edited := reading.edited_data(self, path)):
            return reading.game_in(path)
        game, files = edited
        reading.insist_on(overrides.read_overrides(game, files))
        self._on_trial[game.name] = files
        return game

    def coded_game(self, name: str) -> Game[Any, Any] | None:
        """A built-in game or a plug-in."""
        if name in BUILT_IN:
            game: Game[Any, Any] = import_module(f"games.{name.replace('-', '_')}").GAME
            return game
        return load_plugin(name) if name in plugin_names() else None

    def game_of_save(self, name: str, card_data: Any) -> Game[Any, Any]:
        """A pack is rebuilt from the save, whatever has become of its file."""
        if "pack_format" not in card_data:
            return self.game(name)
        from games.packs import game_from

        return game_from(name, card_data)

    def card_data(self, game: Game[Any, Any]) -> dict[str, Any]:
        """What a new game starts with: the built-in files, edited copies, then keyed-in data."""
        if pack := getattr(game, "card_data", None):
            return dict(pack)
        edited = {r.file.stem.lower(): r.contents for r in self.overrides(game) if not r.problems}
        return built_in_data(game) | edited | self.entered_data(game)

    def overrides(self, game: Game[Any, Any]) -> "list[Reading]":
        """The owner's edited copies of the game's data files, broken ones too."""
        found = [each / game.name for each in self._pack_folders if (each / game.name).is_dir()]
        if hasattr(game, "card_data") or not (found or game.name in self._on_trial):
            return []
        from firmware.packs.folders import data_files
        from firmware.packs.overrides import read_overrides

        installed = [file for folder in found for file in data_files(folder)]
        return read_overrides(game, [*self._on_trial.get(game.name, []), *installed])

    def entered_data(self, game: Game[Any, Any]) -> dict[str, Any]:
        return dict(self._store.setting(f"data/{game.name}", {}))

    def set_entered_data(self, game: Game[Any, Any], files: Mapping[str, Any]) -> None:
        self._store.set_setting(f"data/{game.name}", dict(files))


def parse_options(game: Game[Any, Any], pairs: Iterable[str]) -> dict[str, str]:
    """Every option of the game, from `KEY=VALUE` texts and the defaults."""
    known = {option.key: option for option in game.options}
    chosen = game.default_options
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise UserError(f"an option is written KEY=VALUE, not {pair!r}")
        if not known:
            raise UserError(f"{game.title} has no options, so it cannot take {key!r}")
        if key.lower() not in known:
            raise unknown(f"{game.name} option", key, known)
        option = known[key.lower()]
        if option.choices:
            values = {choice.value.lower(): choice.value for choice in option.choices}
            if value.lower() not in values:
                allowed = ", ".join(values.values())
                raise UserError(f"option {option.key} cannot be {value!r}: choose from {allowed}")
            value = values[value.lower()]
        try:
            chosen[option.key] = option.check(value)
        except ValueError as error:
            raise UserError(f"option {option.key} cannot be {value!r}: {error}") from None
    return chosen
