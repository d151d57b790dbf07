"""Holds the screen on show, and turns whatever goes wrong into an error card."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from firmware.errors import UserError
from firmware.layout.marks import Frame
from firmware.layout.panels import Surround
from firmware.printout import Printout
from firmware.store.rows import DamageError
from firmware.store.vault import NEWS, ON_SHOW
from firmware.ui.box import Box
from firmware.ui.dialogs import CardDialog
from firmware.ui.home import HomeScreens
from firmware.ui.play import PlayScreens
from firmware.ui.screen import Opener, Screen, ask, tell
from games.kit import Ask, Reply
from games.kit.runner import NewerSaveError
from hal.protocols import Key

NOT_SAVING = "Not saving!"
REPAIRED = "repaired"


class Navigator:
    def __init__(self, box: Box, report_bug: Callable[[Exception], None]) -> None:
        self.box = box
        self.home = HomeScreens(box)
        self._report_bug = report_bug
        self.screen: Screen
        self.frame: Frame
        self.timer_step = 1
        """Seconds by which a countdown moves on the screen. E-paper cannot show each one."""

    def resume(self) -> None:
        """Open the game that was on show when the box stopped, or else Home."""
        self.show(self._last_screen)

    def open_home(self, lines: Sequence[str]) -> None:
        self.show(self.home.open)
        self.show(lambda: tell("Opening Home", lines, self.screen.itself))

    def show(self, opener: Opener) -> None:
        try:
            try:
                screen = opener()
            except DamageError:
                self.box.play = None
                self.box.store.repair()
                screen = self._last_screen()
            self._lay_out(self._after_any_news(screen))
        except (UserError, NewerSaveError) as error:
            message = str(error)
            self._lay_out(self._error_card("Cannot do that", message[:1].upper() + message[1:]))
        except Exception as error:
            self._report_bug(error)
            line = "Your game is saved. The details are in errors.log."
            self._lay_out(self._error_card("The box hit a bug", line))

    def tidy(self) -> None:
        """For an idle moment: retry a failed disk and renew the spare copy."""

        def tidied() -> Screen:
            self.box.store.vault.tidy()
            return self.screen

        self.show(tidied)

    def press(self, key: Key) -> None:
        self.box.notice = ""
        self.show(self._print if key is Key.PRINT else lambda: self.screen.press(key))

    def tell(self, notice: str) -> None:
        self.box.notice = notice
        self.show(self.screen.itself)

    def conceal(self) -> None:
        self.screen.dialog.conceal()
        self.show(self.screen.itself)

    def count_down(self, seconds: int) -> None:
        screen = self.screen
        screen.seconds_left = max(0, screen.seconds_left - seconds)
        self.show(screen.itself if screen.seconds_left else lambda: screen.answered(0))

    def report(self) -> dict[str, Any]:
        """What `sim --headless` prints."""
        play, dialog = self.box.play, self.screen.dialog
        status = {}
        with suppress(Exception):  # a game that cannot be replayed has its error card
            status = {stat.key: stat.value for stat in play.status()} if play else {}
        return {
            "screen": self.screen.name,
            "game": play.game.name if play else None,
            "step": play.step if play else 0,
            "over": bool(play and play.saved.outcome),
            "text": self.frame.text,
            "replies": dialog.replies,
            "selected": dialog.selected,
            "status": status,
        }

    def _last_screen(self) -> Screen:
        saved = self.box.store.game(self.box.store.setting(ON_SHOW, 0))
        return self.home.resume(saved) if saved else self.home.open()

    def _after_any_news(self, screen: Screen) -> Screen:
        """A repair is announced until it has been read, even across a restart."""
        store = self.box.store
        if not (news := store.setting(NEWS)) or screen.name == REPAIRED:
            return screen

        def read() -> Screen:
            store.set_setting(NEWS, None)
            return screen

        return tell("Save repaired", news, read, REPAIRED)

    def _lay_out(self, screen: Screen) -> None:
        if screen.seconds_left and isinstance(screen.dialog, CardDialog):
            shown = -(-screen.seconds_left // self.timer_step) * self.timer_step
            screen.dialog.countdown = f"{shown // 60}:{shown % 60:02} left"
        warning = "" if self.box.store.saving else NOT_SAVING
        surround = Surround(self.box.panel, screen.status, self.box.notice, warning)
        self.frame = screen.dialog.frame(surround)
        self.screen = screen

    def _print(self) -> Screen:
        screen, play = self.screen, self.box.play
        if screen.print:
            screen.print()
        elif screen.dialog.kind == "card":
            self.box.print(
                Printout(play.game.title if play else "Automa Box", screen.dialog.prompt)
            )
        else:
            self.box.notice = "Nothing to print"
        return screen

    def _error_card(self, headline: str, line: str) -> Screen:
        home, play = self.home.open, self.box.play
        replies: list[Reply[Opener]] = [Reply("Home", home)]
        back = home
        if play:
            screens = PlayScreens(self.box, play, home)
            replies = [Reply("Back to the game", screens.current), *replies]
            if play.step:
                back = screens.undo
                replies.insert(1, Reply("Undo", back))
        card = Ask(headline=headline, lines=[line], replies=replies)
        screen = ask(card, lambda opener: opener(), back, "error")
        screen.menu = home
        return screen
