"""Tells play from breaks. It needs no date, only a clock that runs."""

from collections.abc import Callable

LONG_PAUSE = 30 * 60
"""Seconds with no input. That is a break, and none of it counts as time played."""


def minutes_of(seconds: int) -> int:
    return max(1, round(seconds / 60))


class Stopwatch:
    """One game's. A script's clock stands at 0, so it sees neither time nor breaks."""

    def __init__(self, clock: Callable[[], float] = lambda: 0.0) -> None:
        self._clock = clock
        self._last_input: float | None = None
        self._played = 0.0

    @property
    def is_running(self) -> bool:
        return self._clock() > 0

    @property
    def is_after_a_break(self) -> bool:
        """A game that has had no input since the box was switched on has had one."""
        last = self._last_input
        return self.is_running and (last is None or self._clock() - last >= LONG_PAUSE)

    def note_input(self) -> None:
        now = self._clock()
        if self._last_input is not None and now - self._last_input < LONG_PAUSE:
            self._played += now - self._last_input
        self._last_input = now

    def carry_on(self) -> None:
        """Play goes on from now, and the time since the last input was not play."""
        self._last_input = self._clock()

    def take_seconds(self) -> int:
        """The whole seconds played since they were last taken."""
        seconds = int(self._played)
        self._played -= seconds
        return seconds
