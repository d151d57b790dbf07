"""How a display controller is told commands from pixels, on SPI and on I2C.

The links have the methods of a luma serial interface. luma's own would drive pins through
RPi.GPIO, which fails on a Pi 5, and handle I2C errors in a way that only Linux can.
"""

import errno
from collections.abc import Callable, Iterable
from typing import Protocol

from gpiozero import Factory, InputDevice, OutputDevice

from hal.boards import Spi
from hal.protocols import DisplayError

BUSY_POLL_SECONDS = 0.01
BUSY_LIMIT_SECONDS = 15
POWER_UP_SECONDS = 0.02
DISCHARGE_SECONDS = 2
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

    def reset(self, hold_seconds: float, recovery_seconds: float) -> None:
        """Pulse the chip's reset line, if it has one."""

    def cleanup(self) -> None:
        """Release the bus and pins. luma calls this once more at exit."""


def no_answer(error: OSError) -> DisplayError:
    return DisplayError(f"the display does not answer: {error.strerror or error}")


class SpiLink:
    def __init__(
        self, bus: Bus, wiring: Spi, pins: Factory, sleep: Callable[[float], None]
    ) -> None:
        self._bus = bus
        self._sleep = sleep
        self._is_data = OutputDevice(wiring.dc_pin, pin_factory=pins)
        self._in_reset = OutputDevice(wiring.reset_pin, active_high=False, pin_factory=pins)

    def command(self, *codes: int) -> None:
        self._is_data.off()
        self._bus.write(bytes(codes))

    def data(self, data: Iterable[int]) -> None:
        self._is_data.on()
        self._bus.write(bytes(data))

    def reset(self, hold_seconds: float, recovery_seconds: float) -> None:
        self._in_reset.on()
        self._sleep(hold_seconds)
        self._in_reset.off()
        self._sleep(recovery_seconds)

    def cleanup(self) -> None:
        self._bus.close()
        self._is_data.close()
        self._in_reset.close()


class EpaperLink(SpiLink):
    """SPI, with the BUSY line and the power switch of Waveshare's boards."""

    def __init__(
        self, bus: Bus, wiring: Spi, pins: Factory, sleep: Callable[[float], None]
    ) -> None:
        self._power = OutputDevice(wiring.power_pin, initial_value=True, pin_factory=pins)
        self._busy = InputDevice(wiring.busy_pin, pull_up=False, pin_factory=pins)
        super().__init__(bus, wiring, pins, sleep)
        sleep(POWER_UP_SECONDS)

    def wait_until_idle(self) -> None:
        for _ in range(round(BUSY_LIMIT_SECONDS / BUSY_POLL_SECONDS)):
            if not self._busy.is_active:
                return
            self._sleep(BUSY_POLL_SECONDS)
        raise OSError(
            errno.ETIMEDOUT,
            f"BUSY stayed high for {BUSY_LIMIT_SECONDS} s, as it does with a loose ribbon, "
            "a weak supply, or a V1 or three-colour panel",
        )

    def let_discharge(self) -> None:
        """The maker asks for this pause between sleep and the loss of power."""
        self._sleep(DISCHARGE_SECONDS)

    def cleanup(self) -> None:
        super().cleanup()
        self._busy.close()
        if not self._power.closed:
            self._power.off()
        self._power.close()


class I2cLink:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    def command(self, *codes: int) -> None:
        self._bus.write(I2C_COMMANDS + bytes(codes))

    def data(self, data: Iterable[int]) -> None:
        self._bus.write(I2C_DATA + bytes(data))

    def reset(self, hold_seconds: float, recovery_seconds: float) -> None:
        """I2C modules reset themselves at power-on, and bring out no line for it."""

    def cleanup(self) -> None:
        self._bus.close()
