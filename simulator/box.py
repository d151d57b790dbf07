"""The whole virtual box: the real drivers, wired to mock pins, a panel and a printer."""

import time
from collections.abc import Callable
from itertools import compress

from gpiozero.pins.mock import MockFactory, MockPWMPin
from PIL import Image, ImageChops

from firmware.errors import unknown
from hal.assembly import assemble, assemble_buzzer
from hal.boards import Board, KnobPins
from hal.printer import USB_PORT, PrinterSettings, ThermalPrinter
from hal.protocols import Key
from simulator.panel import Glass, VirtualPanel, WatchedDisplay
from simulator.printer import VirtualPrinter
from simulator.usb_keys import VirtualUsbKeys

FAULTS = ("printer-unplugged", "paper-out", "display-error", "clear")
PRINTER = PrinterSettings(USB_PORT, check_paper=True, style="raster", row_ms=3)


def with_buzzer_and_knob(board: Board) -> Board:
    """On free pins, where the board has none of its own."""
    used = {pin for _, pin in board.pin_uses()}
    buzzer, a, b, *_ = (pin for pin in range(27, 1, -1) if pin not in used)
    return board._replace(buzzer_pin=board.buzzer_pin or buzzer, knob=board.knob or KnobPins(a, b))


class VirtualBox:
    """`hardware` is the firmware's side of it. The rest is the player's."""

    def __init__(
        self,
        board: Board,
        printer: PrinterSettings = PRINTER,
        *,
        record_frame: Callable[[Image.Image], object] = lambda frame: None,
        record_paper: Callable[[bytes], object] = lambda data: None,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self.board = board
        self.pins = MockFactory(pin_class=MockPWMPin)
        self.pins.reset()  # gpiozero shares pins between all its factories
        self.panel = VirtualPanel(board, self.pins)
        self.printer = VirtualPrinter(printer.width, record_paper)
        self._sleep = sleep
        self._flash = Glass(Image.new("1", board.size, 255), dimmed=False)
        drivers = assemble(board, self.pins, self.panel, None, self._wait_for_panel)
        self.hardware = drivers._replace(
            display=WatchedDisplay(drivers.display, self._look),
            printer=ThermalPrinter(printer, self.printer.open, sleep),
        )
        self.buzzer = assemble_buzzer(board, self.pins)
        self.usb_keys = VirtualUsbKeys()
        self._glass = self.panel.look()  # replaced after each whole frame, so never torn
        self._record_frame = record_frame
        self._contacts = {key: self.pins.pin(pins[0]) for key, pins in board.key_pins.items()}

    @property
    def glass(self) -> Glass:
        return self._flash if self.panel.flashing else self._glass

    @property
    def faults(self) -> frozenset[str]:
        """Those that stand now."""
        standing = not self.printer.plugged_in, not self.printer.has_paper, self.panel.glitch_due
        return frozenset(compress(FAULTS, standing))

    @property
    def pitch(self) -> float:
        """In hertz, and 0 in silence."""
        pin = self.board.buzzer_pin
        return (self.pins.pin(pin).frequency or 0) if pin else 0

    def turn(self, detents: int) -> None:
        """Above 0 is clockwise."""
        if knob := self.board.knob:
            pins = [self.pins.pin(knob.a_pin), self.pins.pin(knob.b_pin)][
                :: 1 if detents > 0 else -1
            ]
            for _ in range(abs(detents)):
                for pin in pins:
                    pin.drive_low()
                for pin in pins:
                    pin.drive_high()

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

    def _wait_for_panel(self, seconds: float) -> None:
        self._sleep(seconds)
        self.panel.elapse(seconds)

    def _look(self) -> None:
        before, self._glass = self._glass, self.panel.look()
        picture = self._glass.picture
        if ImageChops.logical_xor(picture, before.picture).getbbox():
            self._record_frame(ImageChops.invert(picture) if self.board.is_epaper else picture)
