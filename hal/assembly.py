"""Puts the drivers together, on a Pi's buses or on the simulator's."""

import time
from collections.abc import Callable
from typing import NamedTuple

from gpiozero import Factory

from hal.boards import Board, Spi
from hal.keys import GpioKeys
from hal.links import Bus, I2cLink, Link, SpiLink
from hal.printer import PortOpener, PrinterSettings, ThermalPrinter
from hal.protocols import Display, Hardware


class PrinterLine(NamedTuple):
    settings: PrinterSettings
    open_port: PortOpener


def assemble(
    board: Board,
    pins: Factory,
    display_bus: Bus,
    printer: PrinterLine | None,
    sleep: Callable[[float], None] = time.sleep,
) -> Hardware:
    """Raises DisplayError if the panel does not answer. The display closes its bus."""
    link: Link
    if isinstance(board.bus, Spi):
        link = SpiLink(display_bus, board.bus, pins, sleep)
    else:
        link = I2cLink(display_bus)
    return Hardware(
        display=_display(board, link),
        keys=GpioKeys(board.key_pins, pins),
        printer=ThermalPrinter(printer.settings, printer.open_port, sleep) if printer else None,
    )


def _display(board: Board, link: Link) -> Display:
    # Imported here, so that a board pays at start-up for its own kind of panel only.
    from hal.oled import Sh1106, Ssd1306

    drivers: dict[str, type[Sh1106 | Ssd1306]] = {"sh1106": Sh1106, "ssd1306": Ssd1306}
    return drivers[board.controller](link, board.size, upside_down=board.upside_down)
