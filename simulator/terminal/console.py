"""The terminal's keyboard and screen, on POSIX and on Windows."""

import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from simulator.bindings import QUIT

ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # a spare screen, with no cursor and no wrapping
LEAVE_SCREEN = "\x1b[2J\x1b[?7h\x1b[?25h\x1b[?1049l"

_KEYSTROKE = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]|[\x00\xe0].|\r\n|.", re.DOTALL)
_NAMES = {
    "space": [" "],
    "return": ["\r", "\n", "\r\n"],
    "tab": ["\t"],
    "escape": ["\x1b"],
    "backspace": ["\x7f", "\x08"],
    "up": ["\x1b[A", "\x1bOA", "\xe0H", "\x00H"],  # the last two of each are Windows's
    "down": ["\x1b[B", "\x1bOB", "\xe0P", "\x00P"],
    "right": ["\x1b[C", "\x1bOC", "\xe0M", "\x00M"],
    "left": ["\x1b[D", "\x1bOD", "\xe0K", "\x00K"],
    "page up": ["\x1b[5~", "\xe0I", "\x00I"],
    "page down": ["\x1b[6~", "\xe0Q", "\x00Q"],
    "f6": ["\x1b[17~", "\x00@"],
    "f7": ["\x1b[18~", "\x00A"],
    "f8": ["\x1b[19~", "\x00B"],
    "f9": ["\x1b[20~", "\x00C"],
    QUIT: ["\x03", "\x04"],
}
_NAME_OF = {code: name for name, codes in _NAMES.items() for code in codes}


def key_names(typed: str) -> list[str]:
    return [_NAME_OF.get(code, code.lower()) for code in _KEYSTROKE.findall(typed)]


class Console:
    def read_keys(self, wait: float) -> list[str]:
        """The keys typed within `wait` seconds, named as in `simulator.bindings`."""
        return key_names(_read(wait))

    def draw(self, lines: Sequence[str]) -> None:
        _write("".join(f"\x1b[{row};1H\x1b[2K{line}" for row, line in enumerate(lines, 1)))


@contextmanager
def open_console() -> Iterator[Console]:
    with _unbuffered_keys():
        _write(ENTER_SCREEN)
        try:
            yield Console()
        finally:
            _write(LEAVE_SCREEN)


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _unbuffered_keys() -> Iterator[None]:
        os.system("")  # leaves the console obeying escape sequences
        yield

    def _read(wait: float) -> str:
        if not msvcrt.kbhit():
            time.sleep(wait)
            return ""
        first = msvcrt.getwch()
        return first + msvcrt.getwch() if first in "\x00\xe0" else first

else:
    import select
    import termios
    import tty

    @contextmanager
    def _unbuffered_keys() -> Iterator[None]:
        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin)
        try:
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, before)

    def _read(wait: float) -> str:
        if not select.select([sys.stdin], [], [], wait)[0]:
            return ""
        return os.read(sys.stdin.fileno(), 4096).decode("ascii", "ignore") or QUIT
