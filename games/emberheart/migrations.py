"""Brings the state of a game that an earlier release saved up to date."""

from collections.abc import Callable
from typing import Any

MIGRATIONS: list[Callable[[dict[str, Any]], None]] = []
