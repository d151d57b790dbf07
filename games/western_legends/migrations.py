"""Each function brings a saved state one version forward."""

from typing import Any


def note_whose_turn_is_due(state: dict[str, Any]) -> None:
    between_turns = state["turn"] > 0 and not state["actions_left"]
    state["his_turn_is_due"] = state["automa_first"] and between_turns


def drop_release_mark(state: dict[str, Any]) -> None:
    state.pop("from_first_release", None)


def note_whose_turn_it_is(state: dict[str, Any]) -> None:
    """Where he follows the automa, his turn was on its card, so he counts as having played."""
    yours_is_due, his_is_due = state.pop("table_is_due", False), state.pop("his_turn_is_due")
    fresh, last = state.get("fresh_disc"), state["last_turn"]
    story = state["stories"][fresh] if fresh is not None else {}
    if state["actions_left"] or story.get("discs", 0) + story.get("your_discs", 0) >= 2:
        seat = "automa"
    elif state["phase"] != "play":
        seat = "him"
    elif state["automa_first"]:
        seat = "you" if his_is_due else "him"
    else:
        seat = "him" if last is not None and state["turn"] >= last else "you"
    state["seat"], state["turn_goes_on"] = seat, yours_is_due and seat == "you"


MIGRATIONS = [note_whose_turn_is_due, drop_release_mark, note_whose_turn_it_is]
