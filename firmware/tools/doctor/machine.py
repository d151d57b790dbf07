"""All that the checks can see of the computer."""

import subprocess
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from firmware import paths
from hal import pi
from hal.boards import Board
from hal.printer import PrinterSettings, ThermalPrinter
from hal.protocols import Printer, Speaker, VoiceSettings

COMMAND_SECONDS = 20


class Machine(NamedTuple):
    model: str
    root: Path
    ask: Callable[[list[str]], str]
    """What a command prints, or nothing if it fails."""
    open_hardware: Callable[[Board], AbstractContextManager[pi.Fitted]]
    printer: Callable[[PrinterSettings], Printer]
    speaker: Callable[[VoiceSettings], Speaker]
    clock: Callable[[], float]
    sleep: Callable[[float], None]

    def path(self, absolute: str | Path) -> Path:
        return self.root.joinpath(*Path(absolute).parts[1:])

    def read(self, absolute: str) -> str:
        try:
            return self.path(absolute).read_text("utf-8", "replace")
        except OSError:
            return ""

    def service(self, field: str, unit: str = paths.SERVICE) -> str:
        return self.ask(["systemctl", "show", "--value", "--property", field, unit])

    @property
    def is_installed(self) -> bool:
        return self.service("LoadState") == "loaded"

    @property
    def box_user(self) -> str:
        return paths.USER if self.is_installed else self.ask(["id", "-un"])


def this_machine() -> Machine:
    return Machine(
        model=pi.model(),
        root=Path(Path.home().anchor),
        ask=_output_of,
        open_hardware=lambda board: pi.open_hardware(board, None),
        printer=lambda settings: ThermalPrinter(*pi.printer_line(settings), time.sleep),
        speaker=pi.speaker,
        clock=time.monotonic,
        sleep=time.sleep,
    )


def _output_of(command: list[str]) -> str:
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, check=True, timeout=COMMAND_SECONDS
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.strip()
