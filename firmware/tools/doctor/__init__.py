"""Finds what keeps a Pi from being a working box, and names the fix for each thing."""

from collections.abc import Iterator
from pathlib import Path

from firmware import paths
from firmware.card_config import card_file, choose_config
from firmware.config import DEFAULT_FILE, read_settings
from firmware.errors import UserError
from firmware.tools.doctor import parts, storage, system, usb
from firmware.tools.doctor.findings import Finding, failed, noted, passed
from firmware.tools.doctor.machine import Machine


def examine(machine: Machine, config_file: Path | None, usual_data_dir: Path) -> Iterator[Finding]:
    if machine.model:
        yield passed("computer", machine.model)
    else:
        yield failed("computer", "this is not a Raspberry Pi", "'automabox sim' plays here")
    card = None if config_file else card_file(map(machine.path, paths.PACK_FOLDERS))
    try:
        chosen = choose_config(read_settings(config_file), config_file or DEFAULT_FILE, card)
    except UserError as error:
        yield failed("config", str(error), "correct the file, then run this again")
        yield from storage.check(machine, usual_data_dir)
        yield noted("the rest", "nothing else could be checked", "it all depends on the config")
        return
    config = chosen.config
    printer = f"a printer on {config.printer.port}" if config.printer else "no printer"
    yield passed("config", f"{config.board.name}, with {printer}")
    if chosen.card:
        yield noted("card", f"{card} changes the config", "delete it to go back to the box's own")
    elif chosen.card_trouble:
        yield failed("card", f"{card} is ignored: {chosen.card_trouble}", "correct or delete it")
    yield from storage.check(machine, config.data_dir or usual_data_dir)
    if machine.model:
        yield from system.check(machine, config)
        yield from parts.check_panel_and_keys(machine, config.board)
        yield from usb.check(machine, config)
        if config.printer:
            yield parts.check_printer(machine, config.printer)
