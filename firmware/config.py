"""The box's one config file. Every key is optional.

board = "waveshare-oled-hat"
data_dir = "/var/lib/automabox"

[printer]               # without this table, the box has no printer
port = "/dev/serial0"
baud = 9600
paper_mm = 58
check_paper = false     # needs the printer's TX wired, through a level shifter
"""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from firmware.errors import UserError, unknown
from hal.boards import BOARDS, DEFAULT_BOARD, Board
from hal.printer import DOTS_BY_PAPER_MM, PrinterSettings

DEFAULT_FILE = Path("/etc/automabox/config.toml")
BAUD_RATES = (1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200, 230400)

_TOP_KEYS = {"board": str, "data_dir": str, "printer": dict}
_PRINTER_KEYS = {key: type(value) for key, value in PrinterSettings()._asdict().items()}
_PRINTER_CHOICES = {"baud": BAUD_RATES, "paper_mm": tuple(DOTS_BY_PAPER_MM)}
_TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    dict: "a [table]",
}


class Config(NamedTuple):
    board: Board = DEFAULT_BOARD
    data_dir: Path | None = None  # None for the user's own data folder
    printer: PrinterSettings | None = None


def load_config(file: Path) -> Config:
    try:
        return _parse(tomllib.loads(file.read_text(encoding="utf-8-sig")), file.absolute().parent)
    except OSError as error:
        raise UserError(f"cannot read {file}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{file}: not UTF-8 text; save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{file}: not valid TOML: {error}") from error
    except UserError as error:
        raise UserError(f"{file}: {error}") from error


def find_board(name: str) -> Board:
    if name not in BOARDS:
        raise unknown("board", name, BOARDS)
    return BOARDS[name]


def _parse(table: Mapping[str, Any], folder: Path) -> Config:
    if misplaced := sorted(table.keys() & _PRINTER_KEYS):
        raise UserError(f"{misplaced[0]} belongs below a [printer] line")
    _check(table, _TOP_KEYS, prefix="")
    data_dir = table.get("data_dir")
    return Config(
        board=find_board(table.get("board", DEFAULT_BOARD.name)),
        # Path.expanduser raises for an unknown user, where this leaves the name as it is.
        data_dir=folder / os.path.expanduser(data_dir) if data_dir else None,  # noqa: PTH111
        printer=_parse_printer(table["printer"]) if "printer" in table else None,
    )


def _parse_printer(table: Mapping[str, Any]) -> PrinterSettings:
    if misplaced := sorted(table.keys() & _TOP_KEYS):
        raise UserError(f"{misplaced[0]} belongs above the [printer] line")
    _check(table, _PRINTER_KEYS, prefix="printer.")
    for key, choices in _PRINTER_CHOICES.items():
        if key in table and table[key] not in choices:
            listed = ", ".join(map(str, choices))
            raise UserError(f"printer.{key} must be one of {listed}, not {table[key]}")
    return PrinterSettings(**table)


def _check(table: Mapping[str, Any], types: Mapping[str, type], prefix: str) -> None:
    for key, value in table.items():
        if key not in types:
            raise unknown(f"{prefix.replace('.', ' ')}key", key, types)
        if type(value) is not types[key]:
            raise UserError(f"{prefix}{key} must be {_TYPE_NAMES[types[key]]}, not {value!r}")
        if isinstance(value, str) and not (value.strip() and value.isprintable()):
            raise UserError(f"{prefix}{key} must be a name or path, not {value!r}")
