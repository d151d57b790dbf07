"""A screen of a pack as the panel and the printer draw it. Images are mode 1, 1 being ink."""

from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from PIL import Image

from firmware.panel.canvas import paint
from firmware.panel.dialogs.choosing import dialog_for
from firmware.panel.layout.panels import FrameContext, panel_for
from firmware.paper.printout import Printout
from firmware.paper.slips import slip_for
from games.kit import Prompt, TableLine
from hal.printer import PrinterSettings, ThermalPrinter
from hal.protocols import Key, PrinterError, Slip


def pages_of(
    prompt: Prompt[Any], table: Sequence[TableLine], size: tuple[int, int]
) -> Iterator[Image.Image]:
    panel, dialog = panel_for(*size), dialog_for(prompt)
    context = FrameContext(panel, tuple(table) if panel.shows_table or prompt.shows_table else ())
    while True:
        yield paint(dialog.frame(context).marks, *size)
        if dialog.on_last_page:
            return
        dialog.press(Key.DRAW)


def slip_of(prompt: Prompt[Any], table: Sequence[TableLine], title: str) -> tuple[Slip, int]:
    """From a printer that takes pictures, with its width in dots."""
    printer = ThermalPrinter(PrinterSettings(style="raster"), _no_port, lambda seconds: None)
    return slip_for(Printout(title, prompt, table, icon="cards"), printer), printer.dots


def _no_port() -> NoReturn:
    raise PrinterError("a preview is only measured for the printer")
