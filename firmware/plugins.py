"""Games that other installed packages register. docs/writing-a-game.md shows how."""

from typing import Any

from firmware.errors import UserError
from games import BUILT_IN
from games.kit import Game

GROUP = "automabox.games"


def plugin_names() -> list[str]:
    from importlib.metadata import entry_points  # slow to import, and no built-in game needs it

    return sorted(entry_points(group=GROUP).names - BUILT_IN.keys())


def load_plugin(name: str) -> Game[Any, Any]:
    from importlib.metadata import entry_points

    entry = entry_points(group=GROUP)[name]
    try:
        game = entry.load()
    except (Exception, SystemExit) as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise UserError(f"{name}: cannot load {entry.value}: {cause}") from error
    if not isinstance(game, Game):
        raise UserError(f"{name}: {entry.value} is not a games.kit.Game")
    if game.name != name:
        raise UserError(f"{name}: the entry point needs its game's name, {game.name!r}")
    return game
