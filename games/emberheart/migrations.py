"""Brings the state of a game that an earlier release saved up to date."""

from collections.abc import Callable
from typing import Any


def _note_the_end(state: dict[str, Any]) -> None:
    state.setdefault("is_over", False)


MIGRATIONS: list[Callable[[dict[str, Any]], None]] = [_note_the_end]
