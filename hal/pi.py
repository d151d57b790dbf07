"""Opens a Raspberry Pi's own pins and buses."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gpiozero import Factory

from hal.assembly import PrinterLine, assemble, assemble_buzzer
from hal.boards import Board, I2c, Spi
from hal.links import Bus
from hal.printer import HEADER_PORT, PI_5_HEADER_PORT, Port, PrinterSettings
from hal.protocols import Buzzer, DisplayError, Hardware, Speaker, UsbKeys, VoiceSettings

MODEL_FILE = Path("/proc/device-tree/model")
DEVICES = Path("/dev")
INPUTS = Path("/sys/class/input")
SOUND_CARDS = Path("/proc/asound")


class SetupError(Exception):
    """The machine is not ready to be the box."""

    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(f"{problem}: {fix}")
        self.problem = problem
        self.fix = fix


class Fitted(NamedTuple):
    hardware: Hardware
    buzzer: Buzzer | None = None


class SpiBus:
    def __init__(self, wiring: Spi) -> None:
        from spidev import SpiDev

        self._device = SpiDev()
        self._device.open(wiring.port, wiring.chip_select)
        self._device.max_speed_hz = wiring.hertz
        self._device.mode = wiring.mode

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


def model() -> str:
    """Such as `Raspberry Pi Zero 2 W Rev 1.0`, or nothing on any other computer."""
    try:
        name = MODEL_FILE.read_text("ascii", "replace").rstrip("\0")
    except OSError:
        return ""
    return name if name.startswith("Raspberry Pi") else ""


def printer_path(port: str) -> str:
    """On the Pi 5 family, serial0 is the debug socket and not the header."""
    is_pi_5 = model().startswith(("Raspberry Pi 5", "Raspberry Pi Compute Module 5"))
    return PI_5_HEADER_PORT if port == HEADER_PORT and is_pi_5 else port


def is_usb_class(path: str) -> bool:
    return Path(path).resolve().name.startswith("lp")


def printer_line(settings: PrinterSettings) -> PrinterLine:
    path = printer_path(settings.port)

    def open_port() -> AbstractContextManager[Port]:
        from hal.serial_port import open_serial_port
        from hal.usb_port import open_usb_port

        return open_usb_port(path) if is_usb_class(path) else open_serial_port(path, settings.baud)

    return PrinterLine(settings, open_port)


def usb_keys() -> UsbKeys:
    from hal.usb_keys import EvdevKeys, udev_news

    return EvdevKeys(INPUTS, DEVICES / "input", udev_news)


def speaker(settings: VoiceSettings) -> Speaker:
    from hal.alsa import Aplay
    from hal.speaker import QueuedSpeaker
    from hal.speech import engine_for

    return QueuedSpeaker(engine_for(settings), Aplay(SOUND_CARDS, settings.speaker))


@contextmanager
def open_hardware(board: Board, printer: PrinterSettings | None) -> Iterator[Fitted]:
    """Closes it all afterwards, the display first. No part's failure skips another."""
    if not model():
        raise SetupError("this is not a Raspberry Pi", "'automabox sim' plays on this computer")
    line = printer_line(printer) if printer else None
    with ExitStack() as opened:
        bus = opened.enter_context(closing(_open_bus(board.bus)))
        pins = opened.enter_context(closing(_open_pins()))
        import lgpio

        try:
            if buzzer := assemble_buzzer(board, pins):
                opened.callback(buzzer.close)
            hardware = assemble(board, pins, bus, line)
        except DisplayError as error:
            raise SetupError(str(error), f"check that the {board.name} is fitted") from error
        except lgpio.error as error:
            raise SetupError(
                f"cannot claim the pins of the {board.name} ({error})",
                "stop the box if it is already running, or whatever else uses those pins",
            ) from error
        opened.callback(hardware.keys.close)
        opened.callback(hardware.display.close)
        yield Fitted(hardware, buzzer)


def _open_bus(wiring: Spi | I2c) -> Bus:
    name = wiring.name
    try:
        return SpiBus(wiring) if isinstance(wiring, Spi) else I2cBus(wiring)
    except ImportError as error:
        raise _missing(error) from error
    except FileNotFoundError as error:
        raise SetupError(
            f"{name.upper()} is switched off",
            f"run 'sudo raspi-config nonint do_{name} 0' and reboot",
        ) from error
    except OSError as error:
        raise SetupError(
            f"cannot open the {name.upper()} bus ({error.strerror})",
            f"add this user to the '{name}' group",
        ) from error


def _open_pins() -> Factory:
    try:
        import lgpio

        from hal.gpio import HEADER_CHIP_LABELS, HeaderPins, header_chip
    except ImportError as error:
        raise _missing(error) from error
    except OSError as error:
        raise SetupError(
            f"lgpio cannot make its pipe ({error})", "start from a folder that this user can write"
        ) from error
    try:
        if (chip := header_chip(DEVICES)) is not None:
            return HeaderPins(chip)
    except (OSError, lgpio.error) as error:
        raise SetupError(
            f"cannot open the GPIO pins ({error})", "add this user to the 'gpio' group"
        ) from error
    raise SetupError(
        f"no GPIO chip is labelled {' or '.join(HEADER_CHIP_LABELS)}",
        "use Raspberry Pi OS's kernel",
    )


def _missing(error: ImportError) -> SetupError:
    return SetupError(
        f"{error.name} is missing",
        f"run 'sudo apt install python3-{error.name}', "
        "and make the virtual environment with --system-site-packages",
    )
