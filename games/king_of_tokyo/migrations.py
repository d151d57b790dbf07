"""Each function brings a saved state one version forward."""

from typing import Any

from games.king_of_tokyo.state import MOST_HEALTH


def cap_health(state: dict[str, Any]) -> None:
    for me in state["monsters"]:
        for dial in "health", "top_health":
            me[dial] = min(me[dial], MOST_HEALTH)


def drop_release_marks(state: dict[str, Any]) -> None:
    state.pop("as_released", None)
    state.pop("expert_edition", None)


MIGRATIONS = [cap_health, drop_release_marks]
