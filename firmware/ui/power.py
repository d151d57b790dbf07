"""Shutting down from a menu."""

from firmware.ui.box import Box
from firmware.ui.screen import Item, Opener, Screen, tell


def power_items(box: Box, back: Opener) -> list[Item]:
    """Empty on a box that cannot switch itself off."""
    if not (power_off := box.power_off):
        return []

    def shut_down() -> Screen:
        power_off()
        return tell("Shutting down", ["Everything is saved."], back)

    return [Item("Shut down", shut_down)]
