"""The event loop. One thread owns all state: pins and workers only add to its queue."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from queue import Empty, SimpleQueue
from typing import Any

from firmware.keypad import Keypad
from firmware.layout.marks import Mark
from firmware.outputs import DisplayWorker, PrintWorker
from firmware.render.canvas import paint
from firmware.ui.box import PRINTING_NOW
from firmware.ui.navigator import Navigator
from hal.protocols import Hardware, Key

DIM_AFTER = 2 * 60
SLEEP_AFTER = 15 * 60
EPAPER_SLEEP_AFTER = 60
EPAPER_TIMER_STEP = 30
CLOSE_TIMEOUT = 10


class Device:
    def __init__(
        self,
        hardware: Hardware,
        navigator: Navigator,
        clock: Callable[[], float],
        report_bug: Callable[[Exception], None],
    ) -> None:
        self.navigator = navigator
        self._hardware = hardware
        self._clock = clock
        self._queue: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._keypad = Keypad(stuck=hardware.keys.held())
        self._display = DisplayWorker(hardware.display, report_bug)
        self._printer = None
        if hardware.printer:
            self._printer = PrintWorker(hardware.printer, self._post_printed, report_bug)
            navigator.box.printer = self._printer.print
        if hardware.display.is_epaper:
            navigator.timer_step = EPAPER_TIMER_STEP
        self._stopping = False
        self._marks: list[Mark] | None = None
        self._showing_secret = False
        self._must_be_seen = 0
        """DRAW counts only if this frame was on the panel when the key went down."""
        self._next_tick = inf
        self._rests: list[tuple[float, Callable[[], None]]] = []
        self._asleep = False

    def start(self) -> None:
        self._draw()
        self._must_be_seen = self._display.submitted
        self._plan_ahead()
        self._hardware.keys.listen(self._post_edge)

    def run(self) -> None:
        while not self._stopping:
            self.pump(inf)

    def stop(self) -> None:
        """Safe from a signal handler or another thread."""
        self._stopping = True
        self._queue.put(lambda: None)

    def pump(self, wait: float = 0.0) -> None:
        """Handle what is queued and what is due, waiting up to `wait` seconds for either."""
        rest = self._rests[0][0] if self._rests else inf
        wait = min(wait, min(self._keypad.next_deadline, self._next_tick, rest) - self._clock())
        try:
            self._queue.get(timeout=None if wait == inf else max(wait, 0))()
            while True:
                self._queue.get_nowait()()
        except Empty:
            pass
        now = self._clock()
        self._act_on(self._keypad.due(now), self._display.shown)
        if self._next_tick <= now:
            self._tick(now)
        while self._rests and self._rests[0][0] <= now:
            self._rests.pop(0)[1]()

    def tap(self, key: Key) -> None:
        """One whole press, with no pin and no debouncing."""
        self._act_on([key], self._display.submitted)

    def settle(self) -> None:
        """Return once the panel and the paper show all that has happened."""
        if self._printer:
            self._printer.settle()
        self.pump()
        self._display.settle()

    def report(self) -> dict[str, Any]:
        return self.navigator.report()

    def close(self) -> None:
        if self._showing_secret:  # e-paper would keep it on show
            self.navigator.conceal()
            self._draw()
        if self._printer:
            self._printer.close(CLOSE_TIMEOUT)
        self._display.close(CLOSE_TIMEOUT)
        for part in self._hardware:
            if part:
                part.close()
        self.navigator.box.store.close()

    def _post_edge(self, key: Key, closed: bool) -> None:
        self._queue.put(partial(self._edge, key, closed, self._clock(), self._display.shown))

    def _post_printed(self, trouble: str) -> None:
        def tell() -> None:
            if trouble or self.navigator.box.notice == PRINTING_NOW:
                self.navigator.tell(trouble)
            if not self._asleep:
                self._draw()

        self._queue.put(tell)

    def _edge(self, key: Key, closed: bool, when: float, seen: int) -> None:
        self._act_on(self._keypad.edge(key, closed, when), seen)

    def _act_on(self, keys: Iterable[Key], seen: int) -> None:
        for key in keys:
            before = self.navigator.screen
            if self._asleep:
                self._asleep = False
                self._keypad.ignore_held()
            elif key is Key.DRAW and seen < self._must_be_seen:
                continue
            else:
                self.navigator.press(key)
            self._draw()
            if key is Key.DRAW or self.navigator.screen is not before:
                self._must_be_seen = self._display.submitted
                self._next_tick = inf
            self._plan_ahead()

    def _draw(self) -> None:
        marks, secret = self.navigator.frame.marks, self.navigator.screen.name == "secret"
        if marks != self._marks or self._display.failed:
            image = paint(marks, *self._hardware.display.size)
            self._display.show(image, clean=self._showing_secret and not secret)
            self._marks, self._showing_secret = marks, secret

    def _tick(self, now: float) -> None:
        seconds = int(now - self._next_tick) + 1
        before = self.navigator.screen
        self._next_tick += seconds
        self.navigator.count_down(seconds)
        self._draw()
        if self.navigator.screen is not before:
            self._must_be_seen, self._next_tick = self._display.submitted, inf
        self._plan_ahead()

    def _plan_ahead(self) -> None:
        now = self._clock()
        if not self.navigator.screen.seconds_left:
            self._next_tick = inf
        elif self._next_tick == inf:
            self._next_tick = now + 1
        display = self._hardware.display
        if display.is_epaper:
            self._rests = [(now + EPAPER_SLEEP_AFTER, partial(self._rest, display.sleep))]
        else:
            dim = now + DIM_AFTER, partial(self._rest, display.dim)
            self._rests = [dim, (now + SLEEP_AFTER, self._fall_asleep)]

    def _rest(self, action: Callable[[], None]) -> None:
        if self._showing_secret:
            self.navigator.conceal()
            self._draw()
        self._display.rest(action)
        if not self._hardware.display.is_epaper:
            self._marks = None  # so that the next press brightens it, even if nothing changes

    def _fall_asleep(self) -> None:
        self._rest(self._hardware.display.sleep)
        self._asleep = True
