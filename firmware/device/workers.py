"""E-paper and the printer each have a thread, so that play never waits for either."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Thread

from PIL.Image import Image

from firmware.paper.printout import Printout
from games.kit import say
from hal.protocols import Display, DisplayError, PaperOutError, Printer, PrinterError

DISPLAY_ATTEMPTS = 3
LAST_SLIP_SECONDS = 8
LAST_COMMAND_SECONDS = 2


class Worker:
    def __init__(
        self, name: str, report_bug: Callable[[Exception], None], *, slow: bool = True
    ) -> None:
        """Jobs that are not `slow` run at once: waking a thread costs as much as an OLED frame."""
        self._slow = slow
        self._report_bug = report_bug
        self._jobs: deque[Callable[[], None]] = deque()
        self._changed = Condition()
        self._busy = False
        self._closed = False
        if slow:
            Thread(target=self._work, name=name, daemon=True).start()

    def add(self, job: Callable[[], None], *, replacing: bool = False) -> None:
        if not self._slow:
            self._run(job)
            return
        with self._changed:
            if replacing:
                self._jobs.clear()
            self._jobs.append(job)
            self._changed.notify_all()

    def drop_waiting(self) -> None:
        with self._changed:
            self._jobs.clear()

    def settle(self, timeout: float | None = None) -> None:
        if self._slow:
            with self._changed:
                self._changed.wait_for(lambda: not self._jobs and not self._busy, timeout)

    def close(self, timeout: float) -> None:
        self.settle(timeout)
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._jobs or self._closed)
                if self._closed:
                    return
                job, self._busy = self._jobs.popleft(), True
            self._run(job)

    def _run(self, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:
            self._report_bug(error)


class DisplayWorker(Worker):
    """Keeps only the newest frame."""

    def __init__(
        self,
        display: Display,
        when_failed: Callable[[], None],
        report_bug: Callable[[Exception], None],
    ) -> None:
        super().__init__("display", report_bug, slow=display.is_epaper)
        self._when_failed = when_failed
        self._display = display
        self.submitted = 0
        self.shown = 0
        """The number of the last frame that has been sent, or given up on."""
        self.failed = False
        self.failures = 0
        """Frames given up on since the last one that was shown."""
        self._clean_from = 0

    def show(self, image: Image, *, clean: bool = False) -> None:
        self.submitted += 1
        number = self.submitted
        if clean:  # a newer frame that replaces this one inherits the duty
            self._clean_from = number
        self.add(lambda: self._show(image, number), replacing=True)

    def rest(self, action: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                action()
            except DisplayError:
                self.failed = True
                self._when_failed()

        self.add(attempt)

    def _show(self, image: Image, number: int) -> None:
        try:
            for _ in range(DISPLAY_ATTEMPTS):
                try:
                    if self.failed:
                        self._display.restart()
                    self._display.show(image, clean=self.shown < self._clean_from <= number)
                except DisplayError:
                    self.failed = True
                else:
                    self.failed, self.failures = False, 0
                    return
            self.failures += 1
            self._when_failed()
        finally:
            self.shown = number


class PrintWorker(Worker):
    def __init__(
        self,
        printer: Printer,
        when_done: Callable[[str], None],
        report_bug: Callable[[Exception], None],
    ) -> None:
        """`when_done` gets what went wrong with a slip, or an empty string."""
        super().__init__("printer", report_bug)
        self._printer = printer
        self._when_done = when_done

    def print(self, printout: Printout) -> None:
        self.add(lambda: self._print(printout))

    def close(self, timeout: float = LAST_SLIP_SECONDS) -> None:
        """A slip that cannot be finished in time stops between two commands."""
        self.settle(timeout)
        self.drop_waiting()
        self._printer.close()
        super().close(LAST_COMMAND_SECONDS)

    def _print(self, printout: Printout) -> None:
        from firmware.paper.slips import slip_for  # start-up does not wait for it

        try:
            self._printer.print(slip_for(printout, self._printer))
        except PrinterError as error:
            self.drop_waiting()  # or stale slips would pour out when the printer is back
            self._when_done(
                say("Out of paper") if isinstance(error, PaperOutError) else say("Check printer")
            )
        else:
            self._when_done("")
