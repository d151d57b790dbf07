"""Keys, displays and printers. Knows no game.

The names exported here are stable: three protocols to implement for new hardware, what passes
through them, and their errors. Every module below may change between releases.
"""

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
