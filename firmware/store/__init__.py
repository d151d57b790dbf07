"""Games, steps and settings on disk. Import only from here. See docs/save-format.md."""

from firmware.store.database import FORMAT, DamageError
from firmware.store.folder import FILES
from firmware.store.rows import FINISHED, ON_SHOW, PLAYING, RECORD, REPLACED, SavedGame
from firmware.store.saves import Store

__all__ = [
    "FILES",
    "FINISHED",
    "FORMAT",
    "ON_SHOW",
    "PLAYING",
    "RECORD",
    "REPLACED",
    "DamageError",
    "SavedGame",
    "Store",
]
