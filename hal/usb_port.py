"""A printer of the USB printer class, such as /dev/usb/lp0: a plain file, and no serial line."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from select import select

from hal.serial_port import REPLY_SECONDS, STALL_SECONDS

LONGEST_BACKLOG = 1024


class UsbPort:
    has_flow_control = True

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor

    def send(self, data: bytes) -> None:
        while data:
            with suppress(BlockingIOError):
                data = data[os.write(self._descriptor, data) :]
            # After the last write too, since closing would cancel a transfer under way.
            if not select([], [self._descriptor], [], STALL_SECONDS)[1]:
                raise OSError(errno.ETIMEDOUT, "it has stopped taking data")

    def ask(self, question: bytes) -> bytes:
        self._read(wait=0)
        self.send(question)
        return self._read(REPLY_SECONDS)[-1:]

    def _read(self, wait: float) -> bytes:
        with suppress(OSError):  # one-way printers refuse to be read
            if select([self._descriptor], [], [], wait)[0]:
                return os.read(self._descriptor, LONGEST_BACKLOG)
        return b""


@contextmanager
def open_usb_port(path: str) -> Iterator[UsbPort]:
    # Never blocking: a printer with its lid open would hold a write for ever.
    descriptor = os.open(path, os.O_RDWR | os.O_NONBLOCK | os.O_NOCTTY)
    try:
        yield UsbPort(descriptor)
    finally:
        os.close(descriptor)
