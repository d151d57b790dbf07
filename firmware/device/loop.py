"""The one thread that owns all state. It sleeps until work is posted or an alarm is due."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from typing import TypeAlias

Work: TypeAlias = Callable[[], None]


class EventLoop:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.running = True
        self._queue: SimpleQueue[Work] = SimpleQueue()
        self._alarms: dict[Work, float] = {}

    def post(self, work: Work) -> None:
        """The one call that other threads and signal handlers may make."""
        self._queue.put(work)

    def stop(self) -> None:
        self.running = False
        self.post(lambda: None)

    def set_alarm(self, work: Work, when: float) -> None:
        """It replaces any earlier alarm for the same work. `inf` is never."""
        self._alarms[work] = when

    def pump(self, wait: float = 0.0) -> None:
        """Do what is posted and what is due, waiting up to `wait` seconds for either."""
        wait = min(wait, self._next_alarm() - self.clock())
        if wait > 0:
            with suppress(Empty):
                self._queue.get(timeout=None if wait == inf else wait)()
        while not self._queue.empty():
            self._queue.get()()
        if (now := self.clock()) < self._next_alarm():
            return
        for work in sorted(self._alarms, key=self._alarms.__getitem__):
            if self._alarms[work] <= now:  # an earlier one may have moved it
                self._alarms[work] = inf
                work()

    def _next_alarm(self) -> float:
        return min(self._alarms.values(), default=inf)
