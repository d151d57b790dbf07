"""Naming people or things. One is a single pick, since ticking it takes twice the presses."""

from typing import TypeVar

from games.fully_automated.wording import common
from games.kit import Flow, Pick

T = TypeVar("T")


def any_of(asked: Pick[T | str | None]) -> Flow[list[T]]:
    """None, one or several, from a list that `common.one_or_several` has made."""
    picked = yield from asked
    if isinstance(picked, str):
        return (yield from common.tick_each(asked))
    return [] if picked is None else [picked]
