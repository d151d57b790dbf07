"""The `automabox` command. Each subcommand is a module, imported only when it is run."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from firmware.cli.starting import starting_up
from firmware.errors import UserError, unknown

COMMANDS = {
    "run": "run the device, from its config file",
    "sim": "run the simulator: in a window, in the terminal or headless",
    "autoplay": "play whole games against the scripted player",
    "install": "install or upgrade the box on a Raspberry Pi, over ssh",
    "doctor": "check the wiring and set-up",
    "make": "make an automa of your own, in the browser",
    "pack": "check, add or export decks and card data",
    "export": "write the results as CSV, or one game as JSON",
    "import": "load a game that was exported",
    "backup": "write saves, records, settings and packs to one file",
    "restore": "put a backup in place of the saves, and keep those",
    "bench": "measure speed and memory beside their baselines",
}
_MODULES = {"import": "import_game"}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    _stand_in_for_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):  # users' titles may hold any letter
        sys.stdout.reconfigure(errors="backslashreplace")
    command, *rest = (sys.argv[1:] if argv is None else argv) or ["--help"]
    try:
        if command in ("-h", "--help", "help"):
            print("usage: automabox COMMAND [--help] ...\n")
            print(*(f"  {name:10}{summary}" for name, summary in COMMANDS.items()), sep="\n")
            return 0
        if command == "--version":
            from importlib.metadata import version

            print("automabox", version("automa-box"))
            return 0
        if command not in COMMANDS:
            raise unknown("command", command, COMMANDS)
        with starting_up():
            module = import_module(f"firmware.cli.{_MODULES.get(command, command)}")
            parser = Parser(
                prog=f"automabox {command}", description=COMMANDS[command], allow_abbrev=False
            )
            module.add_arguments(parser)
            arguments = parser.parse_args(rest)
        status = int(module.run(arguments))
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # the reader has gone, as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except UserError as error:
        return _failed(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _failed(f"{place}{error.strerror or error}")
    except KeyboardInterrupt:
        return 130


def _stand_in_for_closed_streams() -> None:
    """After `<&-` or `>&-`. In this order each gets its own number, which a save must not."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115


def _failed(cause: str) -> int:
    from firmware.cli.common import tell

    tell(f"automabox: {cause}", sys.stderr)
    return 2
