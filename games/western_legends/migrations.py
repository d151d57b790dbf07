"""Each function brings a saved state one version forward."""

from typing import Any


def note_whose_turn_is_due(state: dict[str, Any]) -> None:
    between_turns = state["turn"] > 0 and not state["actions_left"]
    state["his_turn_is_due"] = state["automa_first"] and between_turns


def drop_release_mark(state: dict[str, Any]) -> None:
    state.pop("from_first_release", None)


MIGRATIONS = [note_whose_turn_is_due, drop_release_mark]
