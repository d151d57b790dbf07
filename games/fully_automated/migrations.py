"""Each function brings a saved state one version forward."""

from typing import Any


def drop_release_mark(state: dict[str, Any]) -> None:
    """Only a state of version 1 has it."""
    state.pop("from_first_release", None)


MIGRATIONS = [drop_release_mark, drop_release_mark]
