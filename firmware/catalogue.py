"""The games that this box can play. Each is imported only when it is wanted."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from firmware.errors import UserError, unknown
from firmware.store.saves import Store
from games import BUILT_IN
from games.kit import Game
from games.kit.data import built_in_data

PACKS = "packs"
"""The folder, in the data folder, that `pack add` installs into."""


class Catalogue:
    def __init__(self, store: Store, pack_folders: Sequence[Path] = ()) -> None:
        self._pack_folders = pack_folders
        self._store = store

    def titles(self) -> dict[str, str]:
        return dict(BUILT_IN)

    def game(self, name: str) -> Game[Any, Any]:
        if name not in BUILT_IN:
            raise unknown("game", name, self.titles())
        game: Game[Any, Any] = import_module(f"games.{name.replace('-', '_')}").GAME
        return game

    def card_data(self, game: Game[Any, Any]) -> dict[str, Any]:
        """What a new game starts with: the built-in files, then what the owner has entered."""
        return built_in_data(game) | self.entered_data(game)

    def entered_data(self, game: Game[Any, Any]) -> dict[str, Any]:
        return dict(self._store.setting(f"data/{game.name}", {}))

    def set_entered_data(self, game: Game[Any, Any], files: Mapping[str, Any]) -> None:
        self._store.set_setting(f"data/{game.name}", dict(files))


def parse_options(game: Game[Any, Any], pairs: Iterable[str]) -> dict[str, str]:
    """Every option of the game, from `KEY=VALUE` texts and the defaults."""
    known = {option.key: option for option in game.options}
    chosen = {option.key: option.default for option in game.options}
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
