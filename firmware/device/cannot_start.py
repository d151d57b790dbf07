"""Says on the panel why the box will not start, or not as the card asks."""

from collections.abc import Callable
from contextlib import suppress

from firmware.menus.screen import Screen, tell
from firmware.panel.canvas import paint
from firmware.panel.dialogs.cards import Placard
from firmware.panel.layout.panels import FrameContext, panel_for
from games.kit import Card, say
from hal.protocols import Display, DisplayError

SECONDS_IN_ALL = 90
"""Inside the time that systemd allows a start. It then tries again."""


def show_cannot_start(display: Display, reason: str, sleep: Callable[[float], None]) -> None:
    dialog = Placard(Card(headline=say("Cannot start"), icon="alert", lines=[reason]))
    context = FrameContext(panel_for(*display.size))
    with suppress(DisplayError):
        while dialog.page < dialog.page_count:
            display.show(paint(dialog.frame(context).marks, *display.size))
            if display.is_epaper:
                display.sleep()
            sleep(SECONDS_IN_ALL / dialog.page_count)
            dialog.page += 1


def card_config_ignored(reason: str) -> Screen:
    lines = [say("The box started without the SD card's config.toml:"), reason]
    return tell(say("Config not used"), lines, name="config")
