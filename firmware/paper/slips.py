"""A card laid out for paper: whole, unpaged, and under the name of its game."""

from firmware.paper.printout import Printout
from hal.protocols import Printer, Slip


def slip_for(printout: Printout, printer: Printer) -> Slip:
    if printer.style == "raster":
        from firmware.paper.drawn import DrawnSlip

        return DrawnSlip(printout, printer).strips()
    from firmware.paper.typed import TypedSlip

    return TypedSlip(printout, printer).lines()
