"""What the box remembers between games."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from firmware.store import Store


class Setting(NamedTuple):
    key: str
    default: Any = None


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store

    def __getitem__(self, setting: Setting) -> Any:
        return self._store.setting(*setting)

    def __setitem__(self, setting: Setting, value: object) -> None:
        self._store.set_setting(setting.key, dict(value) if isinstance(value, Mapping) else value)


def last_options(game: str) -> Setting:
    return Setting(f"options/{game}")


def entered_data(game: str) -> Setting:
    """Data files that the owner has keyed in, by name."""
    return Setting(f"data/{game}", {})


def answered_offers(game: str) -> Setting:
    """The data files that a new game has offered to enter, and need not offer again."""
    return Setting(f"offered/{game}", ())
