"""Today's date, where it can be known. A Pi with no network wakes at the time it was shut down."""

import time
from pathlib import Path

ON_A_BOARD = Path("/proc/device-tree/model")
SET_BY_NETWORK = Path("/run/systemd/timesync/synchronized")
BATTERY_CLOCK = Path("/sys/class/rtc/rtc0/since_epoch")
DRIFT = 120
"""Seconds. A battery clock that has lost its power is out by years."""


def today() -> str:
    """`2026-12-25`, or empty."""
    return time.strftime("%Y-%m-%d") if _can_be_trusted() else ""


def now() -> int:
    """In Unix time, or 0."""
    return int(time.time()) if _can_be_trusted() else 0


def _can_be_trusted() -> bool:
    if SET_BY_NETWORK.exists() or not ON_A_BOARD.exists():
        return True
    try:
        return abs(int(BATTERY_CLOCK.read_text()) - time.time()) < DRIFT
    except (OSError, ValueError):
        return False
