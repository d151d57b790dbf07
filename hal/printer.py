"""A thermal receipt printer, over any port."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol, TypeAlias

from hal import escpos, spelling
from hal.protocols import PaperOutError, PrinterError, Slip

DOTS_BY_PAPER_MM = {58: 384, 80: 576}
ROW_SECONDS = 0.004  # 31 mm of paper a second, about half of what the mechanisms are sold as
BITS_PER_BYTE = 10  # with its start and stop bits


class PrinterSettings(NamedTuple):
    port: str = "/dev/serial0"
    baud: int = 9600
    paper_mm: int = 58
    check_paper: bool = False


class Port(Protocol):
    """Opening, using and closing a port raise only OSError."""

    def send(self, data: bytes) -> None:
        """Return once the bytes have left."""

    def receive(self) -> bytes:
        """One byte, or none after a short wait."""


PortOpener: TypeAlias = Callable[[], AbstractContextManager[Port]]


class ThermalPrinter:
    """Opens its port for each slip, so the printer may be plugged in at any time."""

    style = "text"

    def __init__(
        self, settings: PrinterSettings, open_port: PortOpener, sleep: Callable[[float], None]
    ) -> None:
        self.dots = DOTS_BY_PAPER_MM[settings.paper_mm]
        self.columns = self.dots // escpos.COLUMN_DOTS
        self._settings = settings
        self._open_port = open_port
        self._sleep = sleep
        self._closed = False

    def spell(self, text: str) -> str:
        return spelling.spell(text)

    def print(self, slip: Slip) -> None:
        chunks = list(escpos.encode(slip, self.dots))
        try:
            with self._open_port() as port:
                if self._settings.check_paper:
                    self._check_paper(port)
                for chunk in chunks:
                    if self._closed:
                        raise PrinterError("the printer was closed in mid-slip")
                    self._send_paced(port, chunk)
        except OSError as error:
            raise PrinterError(f"cannot reach the printer: {error.strerror or error}") from error

    def close(self) -> None:
        """A slip under way stops between commands, where it leaves the printer in step."""
        self._closed = True

    def _check_paper(self, port: Port) -> None:
        port.send(escpos.ASK_PAPER)
        if escpos.says_paper_out(port.receive()):
            raise PaperOutError("the printer is out of paper")

    def _send_paced(self, port: Port, chunk: escpos.Chunk) -> None:
        # With no flow control, a fast line would overrun the printer's small buffer.
        port.send(chunk.data)
        on_the_wire = len(chunk.data) * BITS_PER_BYTE / self._settings.baud
        still_printing = chunk.rows * ROW_SECONDS - on_the_wire
        if still_printing > 0:
            self._sleep(still_printing)
