"""A thermal receipt printer, over any port."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple, Protocol, TypeAlias

from hal import escpos, spelling
from hal.protocols import Paper, PaperOutError, PrinterError, Slip

DOTS_BY_PAPER_MM = {58: 384, 80: 576}
STYLES = ("text", "plain", "raster")
HEADER_PORT = "/dev/serial0"
PI_5_HEADER_PORT = "/dev/ttyAMA0"
HEADER_PORTS = (HEADER_PORT, PI_5_HEADER_PORT, "/dev/ttyS0")
USB_PORT = "/dev/usb/lp0"
LIGHT_ROW_SECONDS = 0.004  # 31 mm a second, about half of what the mechanisms are sold as
BITS_PER_BYTE = 10  # with its start and stop bits


class PrinterSettings(NamedTuple):
    port: str = HEADER_PORT
    baud: int = 9600
    paper_mm: int = 58
    check_paper: bool = False
    style: str = "text"
    cut: bool = False
    row_ms: int = 20
    """How long the mechanism is given for each inked row of a picture."""
    band_rows: int = escpos.BAND_ROWS
    """How many rows of a picture are sent at a time."""


class Port(Protocol):
    """Opening, using and closing a port raise only OSError."""

    has_flow_control: bool

    def send(self, data: bytes) -> None:
        """Return once the bytes have left."""

    def ask(self, question: bytes) -> bytes:
        """The one byte that answers `question`, or none after a short wait."""


PortOpener: TypeAlias = Callable[[], AbstractContextManager[Port]]


class ThermalPrinter:
    """Opens its port for each slip, so the printer may be plugged in at any time."""

    def __init__(
        self, settings: PrinterSettings, open_port: PortOpener, sleep: Callable[[float], None]
    ) -> None:
        self.style = settings.style
        self.dots = DOTS_BY_PAPER_MM[settings.paper_mm]
        self.columns = self.dots // escpos.COLUMN_DOTS
        self._settings = settings
        self._open_port = open_port
        self._sleep = sleep
        self._closed = False
        self._bytes_owed = 0
        """The most that the printer may still expect of a command that was cut short."""

    def spell(self, text: str) -> str:
        return spelling.spell(text)

    def paper(self) -> Paper:
        with self._connection() as port:
            return self._paper(port)

    def print(self, slip: Slip) -> None:
        settings = self._settings
        chunks = list(escpos.encode(slip, self.dots, settings.band_rows, cut=settings.cut))
        with self._connection() as port:
            self._insist_on_paper(port)
            for chunk in chunks:
                if self._closed:
                    raise PrinterError("the printer was closed in mid-slip")
                self._send_paced(port, chunk)
            self._insist_on_paper(port)

    def close(self) -> None:
        """A slip under way stops between commands, where it leaves the printer in step."""
        self._closed = True

    @contextmanager
    def _connection(self) -> Iterator[Port]:
        try:
            with self._open_port() as port:
                if self._bytes_owed:  # zeros are blank in a picture, and ignored anywhere else
                    port.send(bytes(self._bytes_owed))
                    self._bytes_owed = 0
                yield port
        except OSError as error:
            raise PrinterError(f"cannot reach the printer: {error.strerror or error}") from error

    def _paper(self, port: Port) -> Paper:
        if not self._settings.check_paper:
            return "unknown"
        return escpos.paper_status(port.ask(escpos.ASK_PAPER))

    def _insist_on_paper(self, port: Port) -> None:
        if self._paper(port) == "out":
            raise PaperOutError("the printer is out of paper")

    def _send_paced(self, port: Port, chunk: escpos.Chunk) -> None:
        self._bytes_owed = len(chunk.data)
        port.send(chunk.data)
        self._bytes_owed = 0
        # With no flow control, a fast line would overrun the printer's small buffer.
        row_seconds = self._settings.row_ms / 1000 if chunk.is_picture else LIGHT_ROW_SECONDS
        on_the_wire = len(chunk.data) * BITS_PER_BYTE / self._settings.baud
        still_printing = chunk.rows * row_seconds - on_the_wire
        if still_printing > 0 and not port.has_flow_control:
            self._sleep(still_printing)
