"""The whole virtual box: the real drivers, wired to mock pins, a panel and a printer."""

import time
from collections.abc import Callable

from gpiozero.pins.mock import MockFactory, MockPin
from PIL import Image

from firmware.errors import unknown
from hal.assembly import PrinterLine, assemble
from hal.boards import Board
from hal.printer import DOTS_BY_PAPER_MM, PrinterSettings
from hal.protocols import Key
from simulator.panel import VirtualPanel, WatchedDisplay
from simulator.printer import VirtualPrinter

FAULTS = ("printer-unplugged", "paper-out", "display-error", "clear")
PRINTER = PrinterSettings(baud=19200, check_paper=True)


class VirtualBox:
    """`hardware` is the firmware's side of it. The rest is the player's."""

    def __init__(
        self,
        board: Board,
        *,
        record_frame: Callable[[Image.Image], object] = lambda frame: None,
        record_paper: Callable[[bytes], object] = lambda data: None,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self.board = board
        self.pins = MockFactory(pin_class=MockPin)
        self.pins.reset()  # gpiozero shares pins between all its factories
        self.panel = VirtualPanel(board, self.pins)
        self.printer = VirtualPrinter(DOTS_BY_PAPER_MM[PRINTER.paper_mm], record_paper)
        line = PrinterLine(PRINTER, self.printer.open)
        drivers = assemble(board, self.pins, self.panel, line, sleep)
        self.hardware = drivers._replace(display=WatchedDisplay(drivers.display, self._look))
        self.glass = self.panel.look()  # replaced after each whole frame, so never torn
        self._record_frame = record_frame
        self._contacts = {key: self.pins.pin(pins[0]) for key, pins in board.key_pins.items()}

    def press(self, key: Key) -> None:
        self._contacts[key].drive_low()

    def release(self, key: Key) -> None:
        self._contacts[key].drive_high()

    def inject(self, fault: str) -> None:
        match fault:
            case "printer-unplugged":
                self.printer.plugged_in = False
            case "paper-out":
                self.printer.has_paper = False
            case "display-error":
                self.panel.glitch_due = True
            case "clear":
                self.printer.plugged_in = self.printer.has_paper = True
                self.panel.glitch_due = False
            case _:
                raise unknown("fault", fault, FAULTS)

    def _look(self) -> None:
        before, self.glass = self.glass, self.panel.look()
        if self.glass.picture != before.picture:
            self._record_frame(self.glass.picture)
