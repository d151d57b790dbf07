"""Has work done on the box's own thread, and brings back what came of it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from firmware.errors import UserError
from firmware.phone.device_hooks import Work
from firmware.phone.refusals import BUG, BUSY, CONFLICT, RefusedError
from firmware.play.session import StaleViewError
from firmware.store import DamageError
from games.engine.position import NewerSaveError
from games.kit import say

T = TypeVar("T")
MOST_WAITING = 24
"""So that a key never finds a long queue in front of it."""


class Bridge:
    def __init__(self, post: Callable[[Work], None]) -> None:
        self._post = post
        self._waiting: set[Future[Any]] = set()
        self._closed = False

    async def run(self, work: Callable[[], T]) -> T:
        if self._closed or len(self._waiting) >= MOST_WAITING:
            raise RefusedError(say("The box is busy. Try again."), BUSY)
        outcome: Future[T] = Future()
        self._waiting.add(outcome)
        try:
            self._post(lambda: _attempt(work, outcome))
            return await asyncio.wrap_future(outcome)
        finally:
            self._waiting.discard(outcome)

    def close(self) -> None:
        self._closed = True
        for outcome in self._waiting:
            outcome.cancel()


def _attempt(work: Callable[[], T], outcome: Future[T]) -> None:
    """A phone's mistake is told to that phone alone. Damage and bugs go on to the panel too."""
    if not outcome.set_running_or_notify_cancel():
        return
    try:
        outcome.set_result(work())
    except StaleViewError:
        outcome.set_exception(RefusedError(say("The game has moved on."), CONFLICT))
    except DamageError:
        outcome.set_exception(RefusedError(say("The box is repairing its saves."), BUSY))
        raise
    except (UserError, NewerSaveError) as error:
        outcome.set_exception(error if isinstance(error, UserError) else UserError(*error.args))
    except Exception:
        outcome.set_exception(RefusedError(say("The box hit a bug. Your game is saved."), BUG))
        raise
