"""The running box: a press goes to the screens, and their frame to the panel."""

from contextlib import ExitStack
from math import inf

from firmware.device.idle import IdlePlan
from firmware.device.key_input import KeyInput
from firmware.device.loop import EventLoop
from firmware.device.panel_output import PanelOutput
from firmware.device.usb_input import UsbInput
from firmware.device.workers import PrintWorker
from firmware.menus.navigator import Navigator
from firmware.menus.power import SWITCHED_OFF
from firmware.menus.screen import Action, Screen
from firmware.phone.page import PhonePage
from firmware.play.session import Change
from firmware.store import Store
from hal.protocols import Digit, Key, Keys, Press, UsbKeys

DOUBLE_TAP = 0.2
"""Seconds after a reply that brought a new card, in which that key and DRAW are ignored."""


class Device:
    def __init__(
        self,
        loop: EventLoop,
        navigator: Navigator,
        store: Store,
        keys: Keys,
        panel: PanelOutput,
        printer: PrintWorker | None,
        page: PhonePage | None,
        usb_keys: UsbKeys | None = None,
    ) -> None:
        self.loop = loop
        self.navigator = navigator
        self.page = page
        self._store = store
        self._panel = panel
        self._printer = printer
        self._keys = KeyInput(keys, loop, lambda: panel.worker.shown, self._press_own_key)
        self._usb = usb_keys and UsbInput(
            usb_keys, loop, navigator, lambda: panel.worker.shown, self._press, self._do_by_hand
        )
        self._idle = IdlePlan(
            loop,
            panel,
            self._conceal,
            lambda: self.do(store.tidy),
            lambda: self.do(navigator.session.notice_a_break),
        )
        self._screen: Screen | None = None
        self._must_be_seen = 0
        """DRAW counts only if this frame was on the panel when the key went down."""
        self._page_on_show: object = None
        self._page_frame = 0
        """Likewise for a digit. It is the page's first frame, so that typing need not wait."""
        self._new_card_at = -inf
        self._new_card_by: Press = Key.DRAW
        self._next_tick = inf

    def start(self) -> None:
        self._store.copies_later = True
        self._draw()
        self._idle.start_again()
        self._keys.listen()
        if self._usb:
            self._usb.listen()
        self.navigator.session.listen(self._wake_for)

    def post(self, action: Action) -> None:
        """Safe from any thread. The screens and the panel follow whatever the action changes."""
        self.loop.post(lambda: self.do(action))

    def do(self, action: Action) -> None:
        self.navigator.do(action)
        if not self._panel.asleep:
            self._draw()
        self._save_the_copy()

    def tap(self, key: Press, between: tuple[float, float] | None = None) -> None:
        """One whole press, with no pin and no debouncing. A script's is never a double tap.

        A hand's was made `between` two looks at the keyboard, which a busy computer spreads out.
        It is a double tap if it may have been one.
        """
        if between:
            self.loop.pump()  # a press on a pin may have come first
        earliest, latest = between or (inf, -inf)
        self._press(key, self._panel.worker.submitted, latest, earliest)

    def settle(self) -> None:
        """Return once the panel, the paper and the voice have told all that has happened."""
        if self._printer:
            self._printer.settle()
        self.navigator.voice.settle()
        self.loop.pump()
        self._panel.worker.settle()

    def close(self) -> None:
        """The panel first, in case the power does not wait. No part's failure skips another."""
        with ExitStack() as parts:  # closed from the bottom up
            parts.callback(self._keys.close)
            if self._usb:
                parts.callback(self._usb.close)
            parts.callback(self.navigator.voice.close)
            if self.page:
                parts.callback(self.page.close)
            if self._printer:
                parts.callback(self._printer.close)
            parts.callback(self._store.close)
            parts.callback(self._panel.close)
            self._conceal()  # e-paper would keep a secret on show

    def _press_own_key(self, key: Key, seen: int, when: float) -> None:
        self.navigator.pad.put_down()
        self._press(key, seen, when)

    def _press(self, key: Press, seen: int, when: float, earliest: float | None = None) -> None:
        gives_a_reply = key is Key.DRAW or isinstance(key, Digit)
        if self._panel.asleep:
            self._keys.keypad.ignore_held()
            if self._usb:
                self._usb.keypad.ignore_held()
        elif self._panel.worker.failures and key is not Key.PRINT:
            pass  # nobody can see what it would do, so it only tries the panel again
        elif gives_a_reply and self._is_too_soon(key, seen, when if earliest is None else earliest):
            return
        else:
            before = self.navigator.screen, self.navigator.screen.name
            self.navigator.press(key)
            screen = self.navigator.screen
            if gives_a_reply and screen.menu and (screen, screen.name) != before:
                self._new_card_at, self._new_card_by = when, key
        self._panel.wake()
        self._draw(must_be_seen=key is Key.DRAW)
        if isinstance(key, Digit):
            self._must_be_seen = self._page_frame
        self._save_the_copy()
        self._idle.start_again()

    def _is_too_soon(self, key: Press, seen: int, when: float) -> bool:
        if seen < (self._must_be_seen if key is Key.DRAW else self._page_frame):
            return True
        return key in (Key.DRAW, self._new_card_by) and when < self._new_card_at + DOUBLE_TAP

    def _do_by_hand(self, action: Action) -> None:
        self._panel.wake()
        self.do(action)
        self._idle.start_again()

    def _save_the_copy(self) -> None:
        """The card does not wait for the second copy. If that fails, the screen says so at once."""
        if not self._store.copy():
            self.navigator.do()
            self._draw()

    def _wake_for(self, change: Change) -> None:
        """A game that is played from a phone keeps the panel awake too."""
        if change.kind != "paused":
            self._panel.wake()
            self._idle.start_again()

    def _draw(self, *, must_be_seen: bool = False) -> None:
        screen = self.navigator.screen
        is_new, self._screen = screen is not self._screen, screen
        secret, farewell = screen.name == "secret", is_new and screen.name == SWITCHED_OFF
        self._panel.show(self.navigator.frame.marks, secret=secret, clean=farewell)
        if (page := (screen, screen.name, screen.dialog.page)) != self._page_on_show:
            self._page_on_show, self._page_frame = page, self._panel.worker.submitted
        if is_new or must_be_seen:
            self._must_be_seen = self._panel.worker.submitted
            self._set_tick(self.loop.clock() + 1)

    def _set_tick(self, when: float) -> None:
        self._next_tick = when if self.navigator.screen.seconds_left else inf
        self.loop.set_alarm(self._tick, self._next_tick)

    def _tick(self) -> None:
        seconds = int(self.loop.clock() - self._next_tick) + 1
        self._set_tick(self._next_tick + seconds)
        self._panel.wake()
        self.do(lambda: self.navigator.screen.count_down(seconds))
        self._idle.start_again()

    def _conceal(self) -> None:
        if self._panel.showing_secret:
            self.navigator.do(self.navigator.screen.dialog.conceal)
            self._draw(must_be_seen=True)
