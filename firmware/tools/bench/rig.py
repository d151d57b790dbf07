"""The real device and OLED driver, on a bus that only counts."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple

from firmware.device.build import NewGame, build_device
from firmware.device.device import Device
from hal.links import I2cLink
from hal.oled import Ssd1306
from hal.protocols import Hardware, Key, Press, Speaker

OPTIONS = {"king-of-tokyo": ["monsters=human,classic"]}
"""The expert's search has a figure of its own, on the game's page."""


class NullBus:
    sent = 0
    last_write = 0.0, 0.0
    """The CPU time and the wall time."""

    def write(self, data: bytes) -> None:
        self.sent += len(data)
        self.last_write = process_time(), perf_counter()

    def close(self) -> None:
        pass


class NoKeys:
    def listen(self, when_changed: Callable[[Key, bool], None]) -> None:
        pass

    def held(self) -> frozenset[Key]:
        return frozenset()

    def close(self) -> None:
        pass


def device_on(
    bus: NullBus,
    folder: Path,
    game: str,
    seed: int,
    open_speaker: Callable[[], Speaker] | None = None,
) -> Device:
    hardware = Hardware(NoKeys(), Ssd1306(I2cLink(bus), (128, 64)), None)
    start = NewGame(game, OPTIONS.get(game, ()), seed)
    device = build_device(hardware, folder, start=start, open_speaker=open_speaker)
    device.settle()
    return device


class Times(NamedTuple):
    """In seconds. The second copy of the saves is written after the frame has been sent."""

    cpu_to_the_frame: float
    wall_to_the_frame: float
    cpu_in_all: float


def timed_press(device: Device, bus: NullBus, key: Press) -> Times:
    sent, cpu, wall = bus.sent, process_time(), perf_counter()
    device.tap(key)
    device.settle()
    end = process_time(), perf_counter()
    frame = bus.last_write if bus.sent > sent else end
    return Times(frame[0] - cpu, frame[1] - wall, end[0] - cpu)


def peak_megabytes(pid: int) -> float | None:
    """Linux only. The portable counter includes the memory of the parent before the exec."""
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return None
    return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
