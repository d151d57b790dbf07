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
BLANK_ROW_MS = 4  # 31 mm a second, about half of what the mechanisms are sold as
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
    line_ms: int = 120
    """How long the mechanism is given for each line of text."""
    wait_in_full: bool = False
    """Those times count from a command's last byte, and for blank rows too."""
    dots: int | None = None
    """The width of the head, where it is not the usual one for the paper."""
    heat: int = 0
    """The CSN-A2's heating time, in tens of microseconds. At 0 the printer keeps its own."""
    paper_query: str = "dle-eot"
    picture_command: str = "gs-v"

    @property
    def width(self) -> int:
        return self.dots or DOTS_BY_PAPER_MM[self.paper_mm]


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
        self.dots = settings.width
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
        chunks = list(
            escpos.encode(
                slip,
                self.dots,
                settings.band_rows,
                cut=settings.cut,
                heat=settings.heat,
                picture_command=settings.picture_command,
            )
        )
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
        query = self._settings.paper_query
        return escpos.paper_status(port.ask(escpos.PAPER_QUERIES[query]), query)

    def _insist_on_paper(self, port: Port) -> None:
        if self._paper(port) == "out":
            raise PaperOutError("the printer is out of paper")

    def _send_paced(self, port: Port, chunk: escpos.Chunk) -> None:
        self._bytes_owed = len(chunk.data)
        port.send(chunk.data)
        self._bytes_owed = 0
        # With no flow control, a fast line would overrun the printer's small buffer.
        settings = self._settings
        printing_ms = (
            chunk.text_lines * settings.line_ms
            + chunk.inked_rows * settings.row_ms
            + chunk.blank_rows * (settings.row_ms if settings.wait_in_full else BLANK_ROW_MS)
        )
        on_the_wire = len(chunk.data) * BITS_PER_BYTE / settings.baud
        still_printing = printing_ms / 1000 - (0 if settings.wait_in_full else on_the_wire)
        if still_printing > 0 and not port.has_flow_control:
            self._sleep(still_printing)
