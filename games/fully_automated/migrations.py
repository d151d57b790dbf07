"""Each function brings a saved state one version forward."""

from typing import Any


def drop_release_mark(state: dict[str, Any]) -> None:
    """Only a state of version 1 has it."""
    state.pop("from_first_release", None)


def leave_pigs_unnamed(state: dict[str, Any]) -> None:
    """Up to version 2, a state does not say which event brought a pig."""
    for pig in state["automa"].get("pigs", ()):
        pig.update(title="", drawn_in=0)


MIGRATIONS = [drop_release_mark, drop_release_mark, leave_pigs_unnamed]
