"""The box's one config file. Every key is optional: deploy/config.example.toml shows them all."""

import json
import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from firmware.errors import FileError, UserError, unknown
from firmware.files import read_bytes
from firmware.typed_text import parse_toml
from games.engine import schema
from games.engine.schema import DataError, Rule, must_be
from hal.boards import BOARDS, DEFAULT_BOARD, UART_PINS, Board, I2c, KnobPins
from hal.escpos import PAPER_QUERIES, PICTURE_COMMANDS
from hal.printer import (
    DOTS_BY_PAPER_MM,
    HEADER_PORT,
    HEADER_PORTS,
    STYLES,
    USB_PORT,
    PrinterSettings,
)
from hal.printer_profiles import DEFAULT_PROFILE, PROFILES
from hal.protocols import Key, VoiceSettings

DEFAULT_FILE = Path("/etc/automabox/config.toml")
SIZE_LIMIT = 64 * 1024
PINS = range(2, 28)  # 0 and 1 belong to a HAT's own memory
NARROWEST_PICTURE = 128
ESSENTIAL_KEYS = (Key.DRAW, Key.UP, Key.DOWN, Key.BACK)
USB_PORTS = USB_PORT.rstrip("0")
PRINTER_PORTS = {"serial": HEADER_PORT, "usb": USB_PORT}

Settings: TypeAlias = Mapping[str, Any]
"""A file's keys, each checked by itself."""

_BUS_FIELDS = {"spi_hz": "hertz", "spi_mode": "mode", "i2c_address": "address"}
_is_number, _is_flag = schema.of_type(int), schema.of_type(bool)


def _name(value: object) -> str:
    text: str = schema.of_type(str, "text in quotes")(value)
    if not (text.strip() and text.isprintable()):
        raise must_be("a name or path", text)
    return text.strip()


def _among(allowed: Collection[int], wanted: str = "") -> Rule:
    def check(value: object) -> object:
        if _is_number(value) in allowed:
            return value
        span = isinstance(allowed, range) and f"from {allowed[0]} to {allowed[-1]}"
        raise must_be(wanted or span or f"one of {', '.join(map(str, allowed))}", value)

    return check


def _word(allowed: Collection[str]) -> Rule:
    return lambda value: schema.one_of({each: each for each in allowed})(_name(value).lower())


def _table(name: str) -> Rule:
    def rule_for(key: str) -> Rule:
        homes = [table for table, rules in _TABLES.items() if key in rules]
        if name in homes:
            return _TABLES[name][key]
        if not homes:
            return schema.refused(schema.not_among(f"{name} key".strip(), key, _TABLES[name]))
        place = f"below a [{homes[0]}] line" if homes[0] else f"above the [{name}] line"
        return schema.refused(f"{key} belongs {place}")

    return schema.table_of(
        rule_for, spelling=lambda key: re.sub("[- ]", "_", key.strip().lower()), wanted="a [table]"
    )


def _part(name: str) -> Rule:
    """`printer = false` lets the card's file take away what the box's own has fitted."""
    return lambda value: None if value is False else _table(name)(value)


def _pins(value: object) -> tuple[int, ...]:
    return tuple(map(_pin, value if isinstance(value, list) else [value]))


_pin = _among(PINS, "a GPIO (BCM) number from 2 to 27")
_TABLES: Mapping[str, Mapping[str, Rule]] = {
    "": {"board": _name, "data_dir": _name, "usb_keys": _is_flag}
    | {name: _table(name) for name in ("display", "keys", "voice")}
    | {name: _part(name) for name in ("knob", "buzzer", "printer")},
    "display": {
        "rotation": _among((0, 90, 180, 270)),
        "spi_hz": _among(range(100_000, 32_000_001)),
        "spi_mode": _among(range(4)),
        "chip_select": _among((0, 1)),
        **dict.fromkeys(("dc_pin", "reset_pin", "busy_pin", "power_pin"), _pin),
        "i2c_address": _among(range(0x08, 0x78)),
        "partial_refreshes": _among(range(101)),
    },
    "keys": {key.value: _pins for key in Key},
    "knob": dict.fromkeys(KnobPins._fields, _pin),
    "buzzer": {"pin": _pin},
    "voice": {
        "engine": _word(("espeak-ng", "piper")),
        **dict.fromkeys(("program", "models", "speaker"), _name),
    },
    "printer": {
        "profile": _word(PROFILES),
        "port": _name,
        "baud": _among((1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200, 230400)),
        "paper_mm": _among(DOTS_BY_PAPER_MM),
        "check_paper": _is_flag,
        "style": _word(STYLES),
        "cut": _is_flag,
        "row_ms": _among(range(101)),
        "band_rows": _among(range(1, 256)),
        "line_ms": _among(range(2001)),
        "wait_in_full": _is_flag,
        "dots": _among(range(384, 833, 8), "a multiple of 8 from 384 to 832"),
        "heat": _among((0, *range(3, 256)), "0, or from 3 to 255"),
        "paper_query": _word(PAPER_QUERIES),
        "picture_command": _word(PICTURE_COMMANDS),
    },
}


class Config(NamedTuple):
    board: Board = DEFAULT_BOARD
    data_dir: Path | None = None  # None for the usual folder
    printer: PrinterSettings | None = None
    usb_keys: bool = True
    voice: VoiceSettings = VoiceSettings()


def load_config(file: Path | None) -> Config:
    """With no file named, the installed one is read if there is one."""
    return config_from(read_settings(file), file or DEFAULT_FILE)


def read_settings(file: Path | None) -> Settings:
    if file is None and not DEFAULT_FILE.exists():
        return {}
    file = file or DEFAULT_FILE
    return parse_settings(config_text(file), file)


def config_text(file: Path) -> str:
    """Any form of Unicode. A byte that is none does no harm in a comment."""
    data = read_bytes(file, SIZE_LIMIT)
    with _blaming(file):
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    return "\n".join([*text.splitlines(), ""])


def parse_settings(text: str, file: Path) -> Settings:
    with _blaming(file):
        settings: Settings = _table("")(parse_toml(text)[0])
    return settings


def config_from(settings: Settings, file: Path) -> Config:
    with _blaming(file):
        return _config(settings, file.absolute().parent)


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except DataError as error:
        fault = error.faults[0]
        raise FileError(file, str(fault) if fault.needs_subject else fault.problem) from error
    except (ValueError, RecursionError) as error:
        raise FileError(file, f"not valid TOML: {error}") from error
    except UserError as error:
        raise FileError(file, str(error)) from error


def find_board(name: str) -> Board:
    if (board := BOARDS.get(name.strip().lower())) is None:
        raise unknown("board", name, BOARDS)
    return board


def find_printer_port(name: str) -> str:
    if name.startswith("/dev/"):
        return name
    if name.lower() not in PRINTER_PORTS:
        raise unknown("printer", name, [*PRINTER_PORTS, "/dev/..."])
    return PRINTER_PORTS[name.lower()]


def find_profile(name: str) -> str:
    if name.lower() not in PROFILES:
        raise unknown("printer profile", name, PROFILES)
    return name.lower()


def _config(table: Mapping[str, Any], folder: Path) -> Config:
    board = find_board(table.get("board", DEFAULT_BOARD.name))
    board = _with_keys(_with_display(board, table.get("display", {})), table.get("keys", {}))
    knob, buzzer = table.get("knob") or {}, table.get("buzzer") or {}
    board = board._replace(knob=_knob(knob), buzzer_pin=buzzer.get("pin"))
    printer = None if table.get("printer") is None else _printer(**table["printer"])
    _refuse_clashes(board, printer)
    data_dir = table.get("data_dir")
    # Path.expanduser raises for an unknown user, where this leaves the name as it is.
    data_dir = folder / os.path.expanduser(data_dir) if data_dir else None  # noqa: PTH111
    voice = VoiceSettings(**table.get("voice", {}))
    return Config(board, data_dir, printer, table.get("usb_keys", True), voice)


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
    for name, pins in settings.items():
        key_pins[Key(name)] = pins
        if not pins and Key(name) in ESSENTIAL_KEYS:
            raise UserError(f"keys.{name} needs a pin: only menu and print can be left out")
    return board._replace(key_pins={key: pins for key, pins in key_pins.items() if pins})


def _printer(profile: str = DEFAULT_PROFILE, **settings: Any) -> PrinterSettings:
    """A drawn slip would take a minute on a serial line, so only USB has it by default."""
    usual: dict[str, Any] = (
        {"style": "raster"} if settings.get("port", "").startswith(USB_PORTS) else {}
    )
    return PROFILES[profile]._replace(**usual | settings)


def _knob(settings: Mapping[str, int]) -> KnobPins | None:
    if not settings:
        return None
    for key in ("a_pin", "b_pin"):
        if key not in settings:
            raise UserError(f"knob.{key} is missing: a knob needs both a_pin and b_pin")
    return KnobPins(**settings)


def _refuse_clashes(board: Board, printer: PrinterSettings | None) -> None:
    uses = board.pin_uses()
    if printer and printer.port in HEADER_PORTS:
        uses += UART_PINS.items()
    taken: dict[int, str] = {}
    for use, pin in uses:
        if pin in taken:
            raise UserError(f"GPIO {pin} is used for both {taken[pin]} and {use}")
        taken[pin] = use
