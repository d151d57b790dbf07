"""Keys, displays and printers. Knows no game. The names exported here are stable."""

from hal.protocols import (
    Display,
    DisplayError,
    Hardware,
    Key,
    Keys,
    PaperOutError,
    Printer,
    PrinterError,
    Slip,
    TextLine,
)

__all__ = [
    "Display",
    "DisplayError",
    "Hardware",
    "Key",
    "Keys",
    "PaperOutError",
    "Printer",
    "PrinterError",
    "Slip",
    "TextLine",
]
