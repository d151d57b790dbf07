"""The box's one config file. Every key is optional: deploy/config.example.toml shows them all."""

import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from firmware.errors import UserError, unknown
from firmware.text_files import read_text
from hal.boards import BOARDS, DEFAULT_BOARD, UART_PINS, Board, I2c
from hal.printer import DOTS_BY_PAPER_MM, HEADER_PORTS, STYLES, PrinterSettings
from hal.protocols import Key

DEFAULT_FILE = Path("/etc/automabox/config.toml")
SIZE_LIMIT = 64 * 1024
PINS = range(2, 28)  # 0 and 1 belong to a HAT's own memory
NARROWEST_PICTURE = 128
ESSENTIAL_KEYS = (Key.DRAW, Key.UP, Key.DOWN, Key.BACK)

# What each key may hold: a type, or a collection of values.
_TABLES: Mapping[str, Mapping[str, type | Collection[object]]] = {
    "": {"board": str, "data_dir": str, "display": dict, "keys": dict, "printer": dict},
    "display": {
        "rotation": (0, 90, 180, 270),
        "spi_hz": range(100_000, 32_000_001),
        "spi_mode": range(4),
        "chip_select": (0, 1),
        "dc_pin": PINS,
        "reset_pin": PINS,
        "busy_pin": PINS,
        "power_pin": PINS,
        "i2c_address": range(0x08, 0x78),
        "partial_refreshes": range(101),
    },
    "keys": {key.value: object for key in Key},
    "printer": {
        "port": str,
        "baud": (1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200, 230400),
        "paper_mm": tuple(DOTS_BY_PAPER_MM),
        "check_paper": bool,
        "style": STYLES,
        "cut": bool,
        "row_ms": range(101),
        "band_rows": range(1, 256),
    },
}
_BUS_FIELDS = {"spi_hz": "hertz", "spi_mode": "mode", "i2c_address": "address"}
_TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    dict: "a [table]",
}
_AS_TYPED = str.maketrans("“”„‘’\xa0\u200b", '"""\'\'  ')
_CAPITAL_TRUTH = re.compile(r"(?im)=[ \t]*(true|false)[ \t]*(?=#|$)")


class Config(NamedTuple):
    board: Board = DEFAULT_BOARD
    data_dir: Path | None = None  # None for the usual folder
    printer: PrinterSettings | None = None


def load_config(file: Path | None) -> Config:
    """With no file named, the installed one is read if there is one."""
    if file is None and not DEFAULT_FILE.exists():
        return Config()
    file = file or DEFAULT_FILE
    return parse_config(read_text(file, SIZE_LIMIT), file)


def parse_config(text: str, file: Path) -> Config:
    try:
        return _config(_checked(_parse_toml(text), ""), file.absolute().parent)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{file}: not valid TOML: {error}") from error
    except UserError as error:
        raise UserError(f"{file}: {error}") from error


def find_board(name: str) -> Board:
    if (board := BOARDS.get(name.strip().lower())) is None:
        raise unknown("board", name, BOARDS)
    return board


def _parse_toml(text: str) -> dict[str, Any]:
    """Only a file that is not TOML as it stands is mended, so a valid path is never changed."""
    import tomllib  # the simulator has no config, and starts sooner without it

    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text)
    return tomllib.loads(_CAPITAL_TRUTH.sub(lambda m: m[0].lower(), text.translate(_AS_TYPED)))


def _config(table: Mapping[str, Any], folder: Path) -> Config:
    board = find_board(table.get("board", DEFAULT_BOARD.name))
    board = _with_display(board, _checked(table.get("display", {}), "display"))
    board = _with_keys(board, _checked(table.get("keys", {}), "keys"))
    printer = None
    if "printer" in table:
        printer = PrinterSettings(**_checked(table["printer"], "printer"))
    _refuse_clashes(board, printer)
    data_dir = table.get("data_dir")
    # Path.expanduser raises for an unknown user, where this leaves the name as it is.
    return Config(board, folder / os.path.expanduser(data_dir) if data_dir else None, printer)  # noqa: PTH111


def _with_display(board: Board, settings: Mapping[str, Any]) -> Board:
    for key, value in settings.items():
        field = _BUS_FIELDS.get(key, key)
        if key == "rotation":
            board = board.turned(value)
            if board.size[0] < NARROWEST_PICTURE:
                raise UserError(f"display.rotation must be 0 or 180 on the {board.name}")
        elif key == "partial_refreshes" and board.is_epaper:
            board = board._replace(partial_refreshes=value)
        elif getattr(board.bus, field, None) is not None:
            board = board._replace(bus=board.bus._replace(**{field: value}))
        else:
            kind = "on I2C" if isinstance(board.bus, I2c) else "on SPI"
            kind = f"{'e-paper' if board.is_epaper else 'an OLED'} {kind}"
            raise UserError(f"display.{key} does not apply to the {board.name}, which is {kind}")
    return board


def _with_keys(board: Board, settings: Mapping[str, Any]) -> Board:
    key_pins = dict(board.key_pins)
    for name, value in settings.items():
        pins = value if isinstance(value, list) else [value]
        key_pins[Key(name)] = tuple(_allowed(f"keys.{name}", pin, PINS) for pin in pins)
        if not pins and Key(name) in ESSENTIAL_KEYS:
            raise UserError(f"keys.{name} needs a pin: only menu and print can be left out")
    return board._replace(key_pins={key: pins for key, pins in key_pins.items() if pins})


def _refuse_clashes(board: Board, printer: PrinterSettings | None) -> None:
    uses = board.pin_uses()
    if printer and printer.port in HEADER_PORTS:
        uses += UART_PINS.items()
    taken: dict[int, str] = {}
    for use, pin in uses:
        if pin in taken:
            raise UserError(f"GPIO {pin} is used for both {taken[pin]} and {use}")
        taken[pin] = use


def _checked(table: Mapping[str, Any], name: str) -> dict[str, Any]:
    rules, prefix = _TABLES[name], f"{name}." if name else ""
    checked = {}
    for written, value in table.items():
        key = re.sub("[- ]", "_", written.strip().lower())
        if key not in rules:
            raise _misplaced(key, name) or unknown(f"{name} key".strip(), written, rules)
        if key in checked:
            raise UserError(f"{prefix}{key} is set twice")
        checked[key] = _allowed(prefix + key, value, rules[key])
    return checked


def _misplaced(key: str, found_in: str) -> UserError | None:
    for name, rules in _TABLES.items():
        if key in rules:
            place = f"below a [{name}] line" if name else f"above the [{found_in}] line"
            return UserError(f"{key} belongs {place}")
    return None


def _allowed(name: str, value: Any, rule: type | Collection[object]) -> Any:
    kind = rule if isinstance(rule, type) else type(next(iter(rule)))
    if kind is not object and type(value) is not kind:
        raise UserError(f"{name} must be {_TYPE_NAMES[kind]}, not {value!r}")
    if kind is str and not (value.strip() and value.isprintable()):
        raise UserError(f"{name} must be a name or path, not {value!r}")
    if isinstance(rule, type):
        return value.strip() if kind is str else value
    value = value.strip().lower() if kind is str else value
    if value in rule:
        return value
    if rule is PINS:
        raise UserError(f"{name} must be a GPIO (BCM) number from 2 to 27, not {value}")
    if isinstance(rule, range):
        raise UserError(f"{name} must be from {rule[0]} to {rule[-1]}, not {value}")
    raise UserError(f"{name} must be one of {', '.join(map(str, rule))}, not {value!r}")
