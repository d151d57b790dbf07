"""Opens a Raspberry Pi's own pins and buses. Nothing else in the project needs Linux."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from gpiozero import Factory

from hal.assembly import PrinterLine, assemble
from hal.boards import Board, I2c, Spi
from hal.links import Bus
from hal.printer import PrinterSettings
from hal.protocols import DisplayError, Hardware
from hal.serial_port import open_serial_port

MODEL_FILE = Path("/proc/device-tree/model")


class SetupError(Exception):
    """The machine is not ready to be the box. The message names the fix."""


class SpiBus:
    def __init__(self, wiring: Spi) -> None:
        from spidev import SpiDev

        self._device = SpiDev()
        self._device.open(wiring.port, wiring.chip_select)
        self._device.max_speed_hz = wiring.hertz

    def write(self, data: bytes) -> None:
        self._device.writebytes2(data)

    def close(self) -> None:
        self._device.close()


class I2cBus:
    def __init__(self, wiring: I2c) -> None:
        from smbus2 import SMBus, i2c_msg

        self._device = SMBus(wiring.port)
        self._message = partial(i2c_msg.write, wiring.address)

    def write(self, data: bytes) -> None:
        self._device.i2c_rdwr(self._message(data))  # SMBus block writes stop at 32 bytes

    def close(self) -> None:
        self._device.close()


def is_raspberry_pi() -> bool:
    try:
        return b"Raspberry Pi" in MODEL_FILE.read_bytes()
    except OSError:
        return False


@contextmanager
def open_hardware(board: Board, printer: PrinterSettings | None) -> Iterator[Hardware]:
    if not is_raspberry_pi():
        raise SetupError("this is not a Raspberry Pi: 'automabox sim' plays on this computer")
    line = None
    if printer:
        line = PrinterLine(printer, partial(open_serial_port, printer.port, printer.baud))
    with closing(_open_bus(board.bus)) as bus, closing(_open_pins()) as pins:
        import lgpio

        try:
            hardware = assemble(board, pins, bus, line)
        except DisplayError as error:
            raise SetupError(f"{error}; is the {board.name} fitted?") from error
        except lgpio.error as error:
            raise SetupError(
                f"cannot claim the pins of the {board.name}: {error}; is the box already running?"
            ) from error
        yield hardware


def _open_bus(wiring: Spi | I2c) -> Bus:
    name = "spi" if isinstance(wiring, Spi) else "i2c"
    try:
        return SpiBus(wiring) if isinstance(wiring, Spi) else I2cBus(wiring)
    except ImportError as error:
        raise _missing(error) from error
    except FileNotFoundError as error:
        raise SetupError(
            f"{name.upper()} is switched off: run 'sudo raspi-config nonint do_{name} 0' and reboot"
        ) from error
    except OSError as error:
        raise SetupError(
            f"cannot open the {name.upper()} bus: {error.strerror}; "
            f"is this user in the '{name}' group?"
        ) from error


def _open_pins() -> Factory:
    # Named outright: left to choose, gpiozero falls back to libraries that fail on a Pi 5.
    try:
        import lgpio
        from gpiozero.pins.lgpio import LGPIOFactory
    except ImportError as error:
        raise _missing(error) from error
    except OSError as error:
        raise SetupError(f"lgpio needs a working directory that it can write: {error}") from error
    try:
        return LGPIOFactory()
    except lgpio.error as error:
        raise SetupError(
            f"cannot open the GPIO pins: {error}; is this user in the 'gpio' group?"
        ) from error


def _missing(error: ImportError) -> SetupError:
    return SetupError(
        f"{error.name} is missing: run 'sudo apt install python3-{error.name}', "
        "and make the virtual environment with --system-site-packages"
    )
