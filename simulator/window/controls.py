"""Turns typing and clicking into the closing and opening of the virtual keys."""

from collections import deque
from collections.abc import Callable
from functools import partial

from hal.protocols import Key, Press
from simulator.box import VirtualBox

Between = tuple[float, float]
Tap = Callable[[Press, Between], None]


class Contacts:
    """Makes one move a tick. A trackpad tap can be briefer than the firmware's debounce.

    A pin cannot tell when its key was struck, and a double tap is judged by that. So DRAW and the
    digits go to `tap` with their times, as do keys that the board lacks.
    """

    def __init__(self, box: VirtualBox, tap: Tap) -> None:
        self.down: frozenset[Key] = frozenset()
        self._box = box
        self._tap = tap
        self._holding: dict[str, Key] = {}
        self._moves: deque[Callable[[], None]] = deque()

    def press(self, source: str, key: Press, between: Between) -> None:
        self.lift(source)
        if not (isinstance(key, Key) and key in self._box.board.key_pins):
            self._moves.append(partial(self._tap, key, between))
            return
        if key not in self._holding.values():
            self._moves.append(partial(self._close, key, between))
        self._holding[source] = key

    def lift(self, source: str) -> None:
        key = self._holding.pop(source, None)
        if key and key not in self._holding.values():
            self._moves.append(partial(self._open, key))

    def lift_all(self) -> None:
        for source in list(self._holding):
            self.lift(source)

    def tick(self) -> None:
        if self._moves:
            self._moves.popleft()()

    def _close(self, key: Key, between: Between) -> None:
        self.down |= {key}
        if key is Key.DRAW:
            self._tap(key, between)
        else:
            self._box.press(key)

    def _open(self, key: Key) -> None:
        self.down -= {key}
        self._box.release(key)
