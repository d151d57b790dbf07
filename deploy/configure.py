"""Works out the config file for install.sh, and changes nothing itself.

    configure.py interfaces|text FILE CARD_FOLDER BOARD PRINTER PROFILE

The last three may be empty. `interfaces` checks them and prints those that the box needs, with
only the standard library. `text` prints the file's new text, unless it is to stay as it is.
"""

import sys
from pathlib import Path
from typing import Any

from firmware.card_config import card_file, choose_config
from firmware.config import (
    config_text,
    find_board,
    find_printer_port,
    find_profile,
    parse_settings,
    read_settings,
)
from firmware.errors import UserError
from firmware.typed_text import as_name, parse_toml
from hal.boards import BOARDS
from hal.printer import HEADER_PORTS

EXAMPLE = Path(__file__).with_name("config.example.toml")


def wanted_by_flags(board: str, printer: str, profile: str) -> dict[str, str]:
    wanted = {
        "board": board and find_board(board).name,
        "port": printer and find_printer_port(printer),
        "profile": profile and find_profile(profile),
    }
    return {key: value for key, value in wanted.items() if value}


def interfaces(file: Path, card_folder: Path, wanted: dict[str, str]) -> str:
    if not ("board" in wanted or file.exists()):
        raise UserError(f"say which board this is, with --board: {', '.join(BOARDS)}")
    settings = dict(parse_settings(config_text(file if file.exists() else EXAMPLE), file))
    if "profile" in wanted and "port" not in wanted and settings.get("printer") is None:
        raise UserError("say where the printer is too, with --printer serial or --printer usb")
    _change(settings, wanted)
    config, card, _ = choose_config(settings, file, card_file([card_folder]))
    if card:
        _refuse_overruling(card, wanted)
    # A new box gets both buses, so that the card's config can change it to any board.
    needs = config.board.bus.name if file.exists() else "spi i2c"
    return f"{needs} uart" if config.printer and config.printer.port in HEADER_PORTS else needs


def new_text(file: Path, wanted: dict[str, str]) -> str:
    import tomlkit  # it is there only once the release has been built

    before = text = parse_toml(config_text(file if file.exists() else EXAMPLE))[1]
    if wanted.keys() - {"board"} and "printer" not in parse_settings(text, file):
        text = text.replace("\n# [printer]\n", "\n[printer]\n")  # the example's, above its keys
    _change(document := tomlkit.parse(text), wanted)
    return "" if file.exists() and document.as_string() == before else document.as_string()


def _change(settings: Any, wanted: dict[str, str]) -> None:
    for key, value in wanted.items():
        table = settings
        if key != "board":
            printer = _as_written("printer", settings)
            if not isinstance(settings.get(printer), dict):
                settings[printer] = {}
            table = settings[printer]
        table[_as_written(key, table)] = value


def _as_written(key: str, table: dict[str, Any]) -> str:
    """A key may have been typed with capitals."""
    return next((each for each in table if as_name(each) == key), key)


def _refuse_overruling(card: Path, wanted: dict[str, str]) -> None:
    settings = read_settings(card)
    on_card = {**settings, **(settings.get("printer") or {})}
    for key, value in wanted.items():
        if on_card.get(key, value).lower() != value.lower():
            raise UserError(f"{card} sets {key} to {on_card[key]}, and wins: change or delete it")


if __name__ == "__main__":
    try:
        what, file, card_folder, *flags = sys.argv[1:]
        wanted = wanted_by_flags(*flags)
        if what == "interfaces":
            print(interfaces(Path(file), Path(card_folder), wanted))
        else:
            sys.stdout.buffer.write(new_text(Path(file), wanted).encode(errors="surrogateescape"))
    except UserError as error:
        sys.exit(f"install.sh: {error}")
