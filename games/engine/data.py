"""A game's data files, as the plain values that a save keeps."""

from typing import Any

from games.kit.game import Game


def built_in_data(game: Game[Any, Any]) -> dict[str, Any]:
    """The contents of each of the game's TOML files, by file name without the suffix."""
    import tomllib  # resuming reads the save's own copy, and should not pay for this import

    files = sorted(game.data_dir.glob("*.toml")) if game.data_dir else []
    return {file.stem: tomllib.loads(file.read_text("utf-8")) for file in files}
