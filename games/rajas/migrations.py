"""Brings the state of a game that an earlier release saved up to date."""

from typing import Any


def _allow_a_late_mogul(state: dict[str, Any]) -> None:
    state["mogul_assumed"] = state["automa_first"] and state["round"] > 1


MIGRATIONS = [_allow_a_late_mogul]
