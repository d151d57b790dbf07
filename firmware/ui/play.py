"""The screen of a game in play."""

from collections.abc import Callable, Sequence

from firmware.playthrough import Playthrough
from firmware.printout import Printout
from firmware.ui.box import EVERY_CARD, KEY_CARDS, ON_REQUEST, PRINTING, Box
from firmware.ui.dialogs import CardDialog
from firmware.ui.game_menu import GameMenu
from firmware.ui.new_game import unless_in_progress
from firmware.ui.screen import Opener, Screen, ask, dialog_for, tell
from games.kit import Ask, Card, Reply
from games.kit.prompts import Answer


class PlayScreens:
    def __init__(self, box: Box, play: Playthrough, home: Opener) -> None:
        self.box = box
        self.play = play
        self.home = home

    def current(self) -> Screen:
        """The prompt on show. This alone never prints: a brown-out on resume would loop."""
        run, panel = self.play.run, self.box.panel
        if self.play.restarted:
            self.play.restarted = False
            lines = ["This release plays the last move differently, so it starts again."]
            return tell("Rules updated", lines, self.current)
        if run.result:
            after = [self.home, self._rematch]
            dialog = CardDialog(run.prompt, ["Home", "Rematch"])
            screen = Screen(dialog, lambda answer: after[answer](), self.undo)
        elif run.finished and run.position.interrupted:  # the usual reply restarts that move
            dialog = CardDialog(run.prompt, ["Go on", *run.prompt.labels[1:]])
            screen = Screen(dialog, self._answered, self.undo)
        else:
            screen = Screen(dialog_for(run.prompt), self._answered, self.undo)
        screen.menu = lambda: GameMenu(self, screen.itself).open()
        screen.print = self.print
        screen.seconds_left = run.prompt.timer if isinstance(run.prompt, Ask) else 0
        if panel.shows_status:
            screen.status = self._brief_status()
        return screen

    def arrived(self) -> Screen:
        """The prompt that an input has just brought."""
        prompt, box = self.play.run.prompt, self.box
        printing = box.store.setting(PRINTING, KEY_CARDS)
        every_card = printing == EVERY_CARD and isinstance(prompt, Card)
        if prompt.slips:
            self.print()
        elif box.printer and (every_card or (prompt.keepsake and printing != ON_REQUEST)):
            box.printer(self._printout())
        return self.current()

    def print(self) -> None:
        slips = [Printout(self.play.game.title, slip) for slip in self.play.run.prompt.slips]
        self.box.print(*slips or [self._printout()])

    def undo(self) -> Screen:
        if not self.play.step:
            self.box.notice = "Hold BACK: menu"
            return self.current()
        if put_back := self.play.undo():
            return self._put_back("Undone", put_back)
        self.box.notice = "Undone"
        return self.current()

    def interrupt(self, change: Callable[[], None]) -> Screen:
        """Run an event or a correction, and own up to any move that it took back."""
        run = self.play.run
        asked = [] if run.finished else [run.prompt, *reversed(run.earlier)]
        put_back = [line for prompt in asked for line in prompt.undo]
        change()
        screen = self.arrived()
        if not asked:
            return screen
        lines = ["The unfinished move starts again, if still due.", *put_back]
        return self._put_back("Taken back", lines)

    def _rematch(self) -> Screen:
        box, saved = self.box, self.play.saved
        return unless_in_progress(
            box,
            saved.name,
            start=lambda: self._for(box.start_rematch(saved, self.play.game)).arrived(),
            resume=lambda waiting: self._for(box.resume_game(waiting)).current(),
            back=self.current,
        )

    def _for(self, play: Playthrough) -> "PlayScreens":
        return PlayScreens(self.box, play, self.home)

    def _put_back(self, headline: str, lines: Sequence[str]) -> Screen:
        card = Card(headline=headline, lines=lines, replies=[Reply("Done", None)])
        screen = ask(card, lambda _: self.current(), self.undo, "undone")
        screen.menu = lambda: GameMenu(self, screen.itself).open()
        return screen

    def _answered(self, answer: Answer) -> Screen:
        self.play.give(answer)
        return self.arrived()

    def _brief_status(self) -> tuple[tuple[str, str], ...]:
        return tuple((stat.label, stat.shown) for stat in self.play.status() if stat.brief)

    def _printout(self) -> Printout:
        return Printout(self.play.game.title, self.play.run.prompt, self._brief_status())
