"""Carries the keys of a pad or a pedal to the loop, where they become the box's own presses."""

from collections.abc import Callable, Iterable

from firmware.device.keypad import Keypad
from firmware.device.loop import EventLoop
from firmware.menus.navigator import Navigator
from firmware.menus.pad import is_a_key_of_its_own
from firmware.menus.screen import Action
from hal.protocols import Digit, Key, Press, UsbKey, UsbKeys


class UsbInput:
    def __init__(
        self,
        keys: UsbKeys,
        loop: EventLoop,
        navigator: Navigator,
        frame_on_show: Callable[[], int],
        pressed: Callable[[Press, int, float], None],
        do: Callable[[Action], None],
    ) -> None:
        """`pressed` gets the key, the frame that was on the panel when it went down, and when."""
        self._keys = keys
        self._loop = loop
        self._navigator = navigator
        self._frame_on_show = frame_on_show
        self._pressed = pressed
        self._do = do
        self._held: dict[UsbKey, Key] = {}
        self.keypad = Keypad()
        """Not the one of the box's own keys, where a stuck DRAW would silence Enter."""

    def listen(self) -> None:
        self._keys.listen(self._post_edge, self._post_devices)

    def close(self) -> None:
        self._keys.close()

    def _post_devices(self, with_digits: frozenset[str]) -> None:
        self._loop.post(lambda: self._do(lambda: self._navigator.pad.plugged(with_digits)))

    def _post_edge(self, key: UsbKey, down: bool) -> None:
        now, seen = self._loop.clock(), self._frame_on_show()
        if is_a_key_of_its_own(key):
            self._loop.post(lambda: (self._down if down else self._up)(key, seen, now))

    def _down(self, key: UsbKey, seen: int, when: float) -> None:
        self._pass_on(self.keypad.due(when), seen, when)  # a Backspace may have come first
        pad, screen = self._navigator.pad, self._navigator.screen
        if pad.is_a_lesson(key, screen):
            self._do(lambda: pad.learn(key, screen))
        elif isinstance(press := pad.struck(key, screen), Digit):
            self._pressed(press, seen, when)
        elif press:
            self._held[key] = press
            self._pass_on(self.keypad.edge(press, True, when), seen, when)

    def _up(self, key: UsbKey, seen: int, when: float) -> None:
        if (press := self._held.pop(key, None)) and press not in self._held.values():
            self._pass_on(self.keypad.edge(press, False, when), seen, when)

    def _held_keys_are_due(self) -> None:
        now = self._loop.clock()
        self._pass_on(self.keypad.due(now), self._frame_on_show(), now)

    def _pass_on(self, keys: Iterable[Key], seen: int, when: float) -> None:
        for key in keys:
            self._pressed(key, seen, when)
        self._loop.set_alarm(self._held_keys_are_due, self.keypad.next_deadline)
