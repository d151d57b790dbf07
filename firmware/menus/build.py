"""Puts the screens together around a session."""

from collections.abc import Callable
from typing import NoReturn

from firmware.menus.game import GameScreens
from firmware.menus.game_menu import GameMenu
from firmware.menus.home import Home
from firmware.menus.narration import Narration
from firmware.menus.navigator import Navigator
from firmware.menus.notice import Notice
from firmware.menus.pad import Pad
from firmware.menus.phone import PHONE, PhoneScreens
from firmware.menus.power import Power
from firmware.menus.screen import Item, Screen
from firmware.menus.settings import SettingsMenu
from firmware.menus.trouble import Trouble
from firmware.panel.layout.panels import Panel
from firmware.paper.printing import Printing
from firmware.paper.printout import Printout
from firmware.phone.page import PhonePage
from firmware.play.session import Change, Session
from firmware.sound import Sound
from firmware.store import Store
from firmware.voice import Voice
from hal.protocols import Buzzer, Speaker


def _reraise(error: Exception) -> NoReturn:
    raise error


def build_navigator(
    store: Store,
    session: Session,
    panel: Panel,
    *,
    printer: Callable[[Printout], None] | None = None,
    buzzer: Buzzer | None = None,
    open_speaker: Callable[[], Speaker] | None = None,
    page: PhonePage | None = None,
    power_off: Callable[[], None] | None = None,
    report_bug: Callable[[Exception], None] = _reraise,
) -> Navigator:
    notice, power = Notice(), Power(power_off, lambda: store.saving)
    voice = Voice(session, open_speaker, notice.show)
    sound, narration = Sound(session, buzzer, voice), Narration(voice)
    printing = Printing(session, printer, notice.show, sound.conducts)
    pad = Pad(session.preferences)
    phone = PhoneScreens(page, printing) if page else None
    settings = SettingsMenu(
        session, printing, sound, pad, [Item(PHONE, phone.open, icon="cellphone")] if phone else []
    )
    home = Home(session, settings, power, printing)
    game_menu = GameMenu(session, printing, settings, power, narration)

    def is_told_elsewhere() -> bool:
        return voice.is_on or printing.has_printed_the_card or bool(page and page.site)

    game = GameScreens(session, game_menu, printing, sound, notice, panel, is_told_elsewhere)

    def screen_after(change: Change) -> Screen:
        return home.open() if change.kind == "left" else game.after(change)

    trouble = Trouble(store, session, report_bug)
    keep_secrets = phone.keep_secrets if phone else lambda screen: None
    return Navigator(
        session, screen_after, trouble, printing, sound, narration, pad, notice, panel, keep_secrets
    )
