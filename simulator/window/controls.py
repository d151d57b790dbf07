"""Turns typing and clicking into fingers on the virtual keys."""

from collections import deque

from hal.protocols import Key
from simulator.box import VirtualBox


class Fingers:
    """Moves one contact a tick. A trackpad tap can be briefer than the firmware's debounce."""

    def __init__(self, box: VirtualBox) -> None:
        self.down: frozenset[Key] = frozenset()
        self._box = box
        self._holding: dict[str, Key] = {}
        self._moves: deque[tuple[Key, bool]] = deque()

    def press(self, finger: str, key: Key) -> None:
        self.lift(finger)
        if key not in self._holding.values():
            self._moves.append((key, True))
        self._holding[finger] = key

    def lift(self, finger: str) -> None:
        key = self._holding.pop(finger, None)
        if key and key not in self._holding.values():
            self._moves.append((key, False))

    def lift_all(self) -> None:
        for finger in list(self._holding):
            self.lift(finger)

    def tick(self) -> None:
        if not self._moves:
            return
        key, down = self._moves.popleft()
        if down:
            self._box.press(key)
            self.down |= {key}
        else:
            self._box.release(key)
            self.down -= {key}
