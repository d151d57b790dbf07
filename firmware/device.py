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
from firmware.ui.power import SWITCHED_OFF
from hal.protocols import Hardware, Key

DIM_AFTER = 2 * 60
SLEEP_AFTER = 15 * 60
TIDY_AFTER = 30
EPAPER_SLEEP_AFTER = 10
EPAPER_CONCEAL_AFTER = 60
EPAPER_REFRESH_AFTER = 24 * 60 * 60  # the maker's advice against burn-in
EPAPER_TIMER_STEP = 30
LONGEST_RETRY_WAIT = 60
PRINTER_CLOSE_TIMEOUT = 8
DISPLAY_CLOSE_TIMEOUT = 15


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
        self._display = DisplayWorker(hardware.display, self._post_display_failure, report_bug)
        self._printer = None
        if hardware.printer:
            self._printer = PrintWorker(hardware.printer, self._post_printed, report_bug)
            navigator.box.printer = self._printer.print
        self._idle_plan: list[tuple[int, Callable[[], None]]] = [
            (TIDY_AFTER, self._tidy),
            (DIM_AFTER, self._dim),
            (SLEEP_AFTER, self._fall_asleep),
        ]
        if hardware.display.is_epaper:
            navigator.timer_step = EPAPER_TIMER_STEP
            self._idle_plan = [
                (EPAPER_SLEEP_AFTER, self._rest_epaper),
                (TIDY_AFTER, self._tidy),
                (EPAPER_CONCEAL_AFTER, self._conceal_epaper),
                (EPAPER_REFRESH_AFTER, self._refresh_epaper),
            ]
        self.running = True
        self._marks: list[Mark] | None = None
        self._showing_secret = False
        self._must_be_seen = 0
        """DRAW counts only if this frame was on the panel when the key went down."""
        self._next_tick = self._next_retry = inf
        self._rests: list[tuple[float, Callable[[], None]]] = []
        self._idle_since = clock()
        self._asleep = False

    def start(self) -> None:
        self._draw()
        self._must_be_seen = self._display.submitted
        self._plan_ahead()
        self._hardware.keys.listen(self._post_edge)

    def stop(self) -> None:
        """Safe from a signal handler or another thread."""
        self.running = False
        self._queue.put(lambda: None)

    def pump(self, wait: float = 0.0) -> None:
        """Handle what is queued and what is due, waiting up to `wait` seconds for either."""
        rest = self._rests[0][0] if self._rests else inf
        deadline = min(self._keypad.next_deadline, self._next_tick, self._next_retry, rest)
        wait = min(wait, deadline - self._clock())
        try:
            self._queue.get(timeout=None if wait == inf else max(wait, 0))()
            while True:
                self._queue.get_nowait()()
        except Empty:
            pass
        now = self._clock()
        if self._keypad.next_deadline <= now:
            for key in self._keypad.holding - self._hardware.keys.held():
                self._keypad.let_go(key, now)
        self._act_on(self._keypad.due(now), self._display.shown)
        if self._next_retry <= now:
            self._retry_display()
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
        self._conceal()  # e-paper would keep a secret on show
        self.navigator.box.store.close()  # first, in case the power does not wait for the rest
        if self._printer:
            self._printer.close(PRINTER_CLOSE_TIMEOUT)
        self._display.close(DISPLAY_CLOSE_TIMEOUT)
        self._hardware.keys.close()
        self._hardware.display.close()

    def _post_edge(self, key: Key, closed: bool) -> None:
        self._queue.put(partial(self._edge, key, closed, self._clock(), self._display.shown))

    def _post_printed(self, trouble: str) -> None:
        def tell() -> None:
            if trouble or self.navigator.box.notice == PRINTING_NOW:
                self.navigator.tell(trouble)
            if not self._asleep:
                self._redraw()

        self._queue.put(tell)

    def _post_display_failure(self) -> None:
        def plan_retry() -> None:
            wait = min(2**self._display.failures, LONGEST_RETRY_WAIT)
            self._next_retry = self._clock() + wait

        self._queue.put(plan_retry)

    def _retry_display(self) -> None:
        self._next_retry = inf
        if not self._display.failed:
            return
        if self._asleep:
            self._fall_asleep()
        else:
            self._redraw()

    def _edge(self, key: Key, closed: bool, when: float, seen: int) -> None:
        self._act_on(self._keypad.edge(key, closed, when), seen)

    def _act_on(self, keys: Iterable[Key], seen: int) -> None:
        for key in keys:
            before = self.navigator.screen
            if self._asleep:
                self._asleep = False
                self._keypad.ignore_held()
            elif self._display.failures and key is not Key.PRINT:
                pass  # nobody can see what it would do, so it only tries the panel again
            elif key is Key.DRAW and seen < self._must_be_seen:
                continue
            else:
                self.navigator.press(key)
            self._draw()
            if key is Key.DRAW or self.navigator.screen is not before:
                self._must_be_seen = self._display.submitted
                self._next_tick = inf
            self._plan_ahead()

    def _draw(self, *, afresh: bool = False) -> None:
        marks, name = self.navigator.frame.marks, self.navigator.screen.name
        secret = name == "secret"
        if marks != self._marks or self._display.failed or afresh:
            image = paint(marks, *self._hardware.display.size)
            clean = afresh or name == SWITCHED_OFF or (self._showing_secret and not secret)
            self._display.show(image, clean=clean)
            self._marks, self._showing_secret = marks, secret

    def _redraw(self) -> None:
        """For a change that no key made, which must not leave e-paper awake."""
        self._draw()
        if (
            self._hardware.display.is_epaper
            and self._clock() >= self._idle_since + EPAPER_SLEEP_AFTER
        ):
            self._rest_epaper()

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
        self._idle_since = now
        self._rests = [(now + delay, action) for delay, action in self._idle_plan]

    def _tidy(self) -> None:
        self.navigator.tidy()
        self._redraw()

    def _conceal(self) -> None:
        if self._showing_secret:
            self.navigator.conceal()
            self._draw()
            self._must_be_seen = self._display.submitted

    def _rest_epaper(self) -> None:
        self._display.rest(self._hardware.display.sleep)

    def _conceal_epaper(self) -> None:
        self._conceal()
        self._rest_epaper()

    def _refresh_epaper(self) -> None:
        self._draw(afresh=True)
        self._plan_ahead()

    def _dim(self) -> None:
        self._conceal()
        self._display.rest(self._hardware.display.dim)
        self._marks = None  # so that the next press brightens it, even if nothing changes

    def _fall_asleep(self) -> None:
        self._display.rest(self._hardware.display.sleep)
        self._asleep = True
