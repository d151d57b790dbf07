"""Stops a move that does not end, so that no state can hang the box.

A thread watches. A signal would reach only the main thread, and Windows has no timer for one.
"""

import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

LONGEST_MOVE = 20.0
"""Seconds of CPU. A slow Pi may need half of it to play out a whole game of King of Tokyo, and
the watchdog waits three times as long."""
LOOK_EVERY = 0.5


class EndlessMoveError(Exception):
    def __str__(self) -> str:
        return "the move does not end"


class _Watch:
    def __init__(self) -> None:
        self._moves: dict[int, object] = {}
        """A token for each move under way, by its thread."""
        self._wanted = threading.Event()
        self._thread: threading.Thread | None = None

    def in_time(self, work: Callable[..., T], *arguments: Any) -> T:
        thread = threading.get_ident()
        if thread in self._moves:
            return work(*arguments)
        self._moves[thread] = object()
        try:
            if not (self._thread and self._thread.is_alive()):  # as after a fork
                self._thread = threading.Thread(target=self._watch, name="moves", daemon=True)
                self._thread.start()
            if not self._wanted.is_set():
                self._wanted.set()
            return work(*arguments)
        finally:
            del self._moves[thread]

    def _watch(self) -> None:
        """Between moves it waits for the next, so an idle box never wakes."""
        first_seen: dict[object, float] = {}
        while self._wanted.wait():
            time.sleep(LOOK_EVERY)
            self._wanted.clear()
            moves, now = self._moves.copy(), time.process_time()
            first_seen = {move: first_seen.get(move, now) for move in moves.values()}
            for thread, move in moves.items():
                self._wanted.set()
                if now - first_seen[move] > LONGEST_MOVE:
                    _stop(thread)


def _stop(thread: int) -> None:
    from ctypes import c_ulong, py_object, pythonapi

    pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(EndlessMoveError))


in_time = _Watch().in_time
