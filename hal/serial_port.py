"""The printer's serial line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from serial import Serial

REPLY_SECONDS = 0.3
STALL_SECONDS = 10


class SerialPort:
    has_flow_control = False

    def __init__(self, line: "Serial") -> None:
        self._line = line

    def send(self, data: bytes) -> None:
        self._line.write(data)
        self._line.flush()

    def ask(self, question: bytes) -> bytes:
        self._line.reset_input_buffer()
        self.send(question)
        return self._line.read(1)


@contextmanager
def open_serial_port(path: str, baud: int) -> Iterator[SerialPort]:
    from serial import Serial

    if sys.platform == "win32":
        TerminalError = OSError  # noqa: N806
    else:
        from termios import error as TerminalError  # noqa: N812

    try:
        with Serial(path, baud, timeout=REPLY_SECONDS, write_timeout=STALL_SECONDS) as line:
            yield SerialPort(line)
    except (TerminalError, ValueError) as error:
        # pyserial lets these through for a pulled cable and for a speed that the port refuses.
        raise OSError(*error.args) from error
