"""How a display controller is told commands from pixels, on SPI and on I2C.

Both links have the methods of a luma serial interface. luma's own would drive pins through
RPi.GPIO, which fails on a Pi 5, and handle I2C errors in a way that only Linux can.
"""

from collections.abc import Callable, Iterable
from typing import Protocol

from gpiozero import DigitalOutputDevice, Factory

from hal.boards import Spi

RESET_HOLD_SECONDS = 0.01
RESET_RECOVERY_SECONDS = 0.1
I2C_COMMANDS = b"\x00"
I2C_DATA = b"\x40"


class Bus(Protocol):
    """An open SPI or I2C connection to one chip."""

    def write(self, data: bytes) -> None:
        """Send one transfer, or raise OSError."""

    def close(self) -> None: ...


class Link(Protocol):
    def command(self, *codes: int) -> None: ...

    def data(self, data: Iterable[int]) -> None: ...

    def reset(self) -> None:
        """Pulse the chip's reset line, if it has one."""

    def cleanup(self) -> None:
        """Release the bus and pins. luma calls this once more at exit."""


class SpiLink:
    def __init__(
        self, bus: Bus, wiring: Spi, pins: Factory, sleep: Callable[[float], None]
    ) -> None:
        self._bus = bus
        self._sleep = sleep
        self._is_data = DigitalOutputDevice(wiring.dc_pin, pin_factory=pins)
        self._in_reset = DigitalOutputDevice(wiring.reset_pin, active_high=False, pin_factory=pins)

    def command(self, *codes: int) -> None:
        self._is_data.off()
        self._bus.write(bytes(codes))

    def data(self, data: Iterable[int]) -> None:
        self._is_data.on()
        self._bus.write(bytes(data))

    def reset(self) -> None:
        self._in_reset.on()
        self._sleep(RESET_HOLD_SECONDS)
        self._in_reset.off()
        self._sleep(RESET_RECOVERY_SECONDS)

    def cleanup(self) -> None:
        self._bus.close()
        self._is_data.close()
        self._in_reset.close()


class I2cLink:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    def command(self, *codes: int) -> None:
        self._bus.write(I2C_COMMANDS + bytes(codes))

    def data(self, data: Iterable[int]) -> None:
        self._bus.write(I2C_DATA + bytes(data))

    def reset(self) -> None:
        """I2C modules reset themselves at power-on, and bring out no line for it."""

    def cleanup(self) -> None:
        self._bus.close()
