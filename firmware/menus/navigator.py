"""Takes a key to the screen on show, follows its destination, and lays out what is then on top."""

from collections.abc import Callable

from firmware.menus.back_stack import BackStack
from firmware.menus.narration import Narration
from firmware.menus.notice import Notice
from firmware.menus.pad import Pad
from firmware.menus.screen import Action, Afresh, Destination, Go, Screen
from firmware.menus.settings import LARGE_TYPE
from firmware.menus.trouble import Trouble
from firmware.panel.layout.marks import Frame
from firmware.panel.layout.panels import FrameContext, Panel
from firmware.paper.printing import Printing
from firmware.paper.printout import Printout
from firmware.play.session import Change, Session
from firmware.sound import TROUBLE, Sound
from games.kit import say
from hal.protocols import Key, Press


class Navigator:
    def __init__(
        self,
        session: Session,
        screen_after: Callable[[Change], Screen],
        trouble: Trouble,
        printing: Printing,
        sound: Sound,
        narration: Narration,
        pad: Pad,
        notice: Notice,
        panel: Panel,
        keep_secrets: Callable[[Screen], Destination],
    ) -> None:
        self.session = session
        self.sound = sound
        self.voice = sound.voice
        self._narration = narration
        self.pad = pad
        self.notice = notice
        self.panel = panel
        self.frame: Frame
        self._screen_after = screen_after
        self._trouble = trouble
        self._keep_secrets = keep_secrets
        self.printing = printing
        self._stack = BackStack()
        self._changes: list[Change] = []
        session.listen(self._changes.append)

    @property
    def screen(self) -> Screen:
        return self._stack.top

    def press(self, key: Press) -> None:
        self.notice.show("")
        self._narration.pressed()
        self.do(lambda: self._destination_of(key))

    def do(self, action: Action = lambda: None) -> None:
        """Whatever changes the game or the screens runs in here, so that no error gets out."""
        was_saving = not self._trouble.warning
        try:
            self._trouble.mending(lambda: self._follow(action()))
            self._follow(None)
            self._stack.go(self._keep_secrets(self.screen))
            self._stack.go(news := self._trouble.news_over(self.screen))
            self._lay_out()
            if news or (was_saving and self._trouble.warning):
                self.sound.cue(TROUBLE)
        except Exception as error:
            self._changes.clear()
            self._stack.go(Afresh(self._trouble.error_card(error)))
            self._lay_out()
            self.sound.cue(TROUBLE)
        self.sound.play_cues()
        self.voice.speak()

    def _follow(self, destination: Destination) -> None:
        """A change to the game, whoever made it, brings its own screen."""
        if self._changes:
            self._stack.go(Afresh(self._screen_after(self._changes[-1])))
            self._changes.clear()
        self._stack.go(destination)

    def _destination_of(self, key: Press) -> Destination:
        top, bottom = self._stack.top, self._stack.bottom
        if top.takes_every_key or key not in (Key.MENU, Key.PRINT):
            return top.press(key)
        if key is Key.PRINT:
            self._print(top)
            return None
        top.dialog.conceal()
        return bottom.menu and (bottom.menu() if top is bottom else Go.TO_BOTTOM)

    def _print(self, screen: Screen) -> None:
        play = self.session.current
        if screen.print:
            screen.print()
        elif screen.dialog.kind == "card":
            title = play.game.title if play else "Automa Box"
            self.printing.print(Printout(title, screen.dialog.prompt))
        else:
            self.notice.show(say("Nothing to print"))

    def _lay_out(self) -> None:
        top, words = self.screen, self.session.translator.words
        panel = self.panel.in_large_type() if self.session.preferences[LARGE_TYPE] else self.panel
        self.voice.get_ready()
        notice, warning = words(self.notice.text), words(self._trouble.warning)
        context = FrameContext(
            panel, top.table, notice, warning, top.seconds_left, words, self.pad.is_fitted
        )
        self.frame = top.dialog.frame(context)
        self._narration.follow(top, context)
