"""Gets frames onto the panel, rests it, and tries again when it fails."""

from collections.abc import Callable

from firmware.device.loop import EventLoop
from firmware.device.workers import DisplayWorker
from firmware.panel.canvas import paint
from firmware.panel.layout.marks import Mark
from hal.protocols import Display

LONGEST_RETRY_WAIT = 60
CLOSE_TIMEOUT = 15
FULL_REFRESH_OWED_AFTER = 5
"""Fast refreshes of e-paper. The driver itself makes a full one only at its cap."""


class PanelOutput:
    def __init__(
        self, display: Display, loop: EventLoop, report_bug: Callable[[Exception], None]
    ) -> None:
        self.is_epaper = display.is_epaper
        self.asleep = False
        """An OLED is dark until a key wakes it. E-paper rests with its picture on show."""
        self.showing_secret = False
        self.worker = DisplayWorker(display, lambda: loop.post(self._plan_retry), report_bug)
        self._display = display
        self._loop = loop
        self._marks: list[Mark] = []
        self._dimmed = False
        self._resting = False
        self._fast_refreshes = 0

    def show(self, marks: list[Mark], *, secret: bool, clean: bool = False) -> None:
        """`clean` leaves no ghost on e-paper, and neither does a secret."""
        if marks != self._marks or self.worker.failed or self._dimmed or clean:
            clean |= self.showing_secret and not secret
            self.worker.show(paint(marks, *self._display.size), clean=clean)
            self._marks, self.showing_secret, self._dimmed = marks, secret, False
            self._fast_refreshes = 0 if clean else self._fast_refreshes + 1
            if self._resting:
                self.rest()

    def show_again(self, *, clean: bool = False) -> None:
        self.show(self._marks, secret=self.showing_secret, clean=clean)

    def wake(self) -> None:
        self.asleep = self._resting = False

    def dim(self) -> None:
        self.worker.rest(self._display.dim)
        self._dimmed = True

    def rest(self) -> None:
        """Until `wake`, it goes back to rest after any frame. A pause is the time to flash."""
        if self.is_epaper and self._fast_refreshes >= FULL_REFRESH_OWED_AFTER:
            self._resting = False
            self.show_again(clean=True)
        self.worker.rest(self._display.sleep)
        self._resting, self.asleep = True, not self.is_epaper

    def close(self) -> None:
        self.worker.close(CLOSE_TIMEOUT)
        self._display.close()

    def _plan_retry(self) -> None:
        wait = min(2**self.worker.failures, LONGEST_RETRY_WAIT)
        self._loop.set_alarm(self._retry, self._loop.clock() + wait)

    def _retry(self) -> None:
        if self.worker.failed and self.asleep:
            self.rest()
        elif self.worker.failed:
            self.show_again()
