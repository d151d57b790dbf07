"""The card of the game in play, and what comes before it."""

from collections.abc import Callable, Sequence
from functools import partial

from firmware.menus.game_menu import GameMenu
from firmware.menus.new_game import unless_in_progress
from firmware.menus.notice import Notice
from firmware.menus.screen import Afresh, Destination, Screen, ask, message
from firmware.menus.table_check import TableCheckScreens
from firmware.menus.undo_lists import UndoLists
from firmware.panel.dialogs.base import Dialog
from firmware.panel.dialogs.choosing import dialog_for
from firmware.panel.layout.panels import Panel
from firmware.paper.printing import Printing
from firmware.play import notices
from firmware.play.on_show import View
from firmware.play.preferences import Setting
from firmware.play.session import Change, Session
from firmware.sound import TIMER, Sound
from games.kit import Ask, Card, Reply, say
from games.kit.parts import has_orders
from games.kit.prompts import Answer

SET_UP_PAGE = Setting("set-up page", ())
"""A game, a step and a page. Laying out a table takes long enough for the plug to be pulled."""


class GameScreens:
    def __init__(
        self,
        session: Session,
        menu: GameMenu,
        printing: Printing,
        sound: Sound,
        notice: Notice,
        panel: Panel,
        is_told_elsewhere: Callable[[], bool],
    ) -> None:
        """A slip, a phone or a voice has the whole card, while the screen has only a page."""
        self._is_told_elsewhere = is_told_elsewhere
        self._session = session
        self._menu = menu
        self._printing = printing
        self._sound = sound
        self._notice = notice
        self._panel = panel
        self._secret: tuple[object, Screen] | None = None
        """The latest screen for one of several seats, and what tells it from any other."""
        self._undo_lists = UndoLists()
        self._left: Dialog | None = None
        """The card on show, as the player left it for the menu."""
        self._waking_sound = ""
        """While a conducted part runs by its timers, and so eyes may be shut."""

    def after(self, change: Change) -> Screen:
        comes_back = change.kind in ("resumed", "paused")
        if not comes_back and self._session.preferences[SET_UP_PAGE]:
            self._session.preferences[SET_UP_PAGE] = ()
        self._break_off()
        if change.kind not in ("played", "corrected", "seated"):
            self._secret = None
        if comes_back and self._session.is_after_a_break:
            return TableCheckScreens(self._session).offer(
                self._menu.open, self._printing.print_card
            )
        if not (notice := self._undo_lists.fitted(change.notice)):
            return self._card(is_new=change.kind == "played")
        if not notice.lines:
            self._notice.show(notice.headline)
            return self._card_after(change)
        return self._told(notice, change)

    def _card_after(self, change: Change) -> Screen:
        """A card that comes back must not look like a new one."""
        play, left = self._session.playing, self._left
        if change.kind == "undone":
            self._notice.show(notices.SEEN_BEFORE)
        screen = self._card()
        if change.kind == "corrected" and not play.run.replaced:
            self._notice.show(self._notice.text or notices.SAME_CARD)
            if left and left.prompt.topic == screen.dialog.prompt.topic:
                screen.dialog.page, screen.dialog.furthest_page = left.page, left.furthest_page
        return screen

    def _told(self, notice: notices.Notice, change: Change) -> Screen:
        self._secret = None
        card, name = message(notice.headline, notice.lines), "message"
        if notice.is_about_the_board:
            card, name = card.with_replies([Reply(say("Done"), None)]), "undone"

        def go_on(_: object) -> Afresh:
            return Afresh(self._card_after(change))

        def back() -> Afresh | None:
            if change.kind == "undone" and self._session.playing.step:
                self._undo_lists.carry_over(notice.lines, screen.dialog.lines_shown)
            return self._undo()

        screen = ask(card, go_on, name, back=back, menu=self._menu.open)
        return screen

    def _card(self, *, is_new: bool = False) -> Screen:
        """It `is_new` if never on show before. An open ballot stays open while others answer."""
        view = self._session.view()
        if not view.since:
            self._secret = None
            return self._screen_of(view, is_new=is_new)
        which = view.since, view.prompt.seat, view.prompt.text, self._session.playing.table_view()
        if not (self._secret and self._secret[0] == which):
            self._secret = which, self._screen_of(view)
        return self._secret[1]

    def _screen_of(self, view: View, *, is_new: bool = False) -> Screen:
        self._left = None
        if cards := self._sound.conducts(view.prompt):
            return self._conducted(view, cards, 0)
        with_table = self._panel.shows_table or view.prompt.shows_table
        with_table = with_table and not self._session.recap_on_show
        dialog, play = dialog_for(view.prompt, view.entries), self._session.playing
        place, preferences = [play.saved.id, play.step], self._session.preferences
        if preferences[SET_UP_PAGE][:2] == place:
            dialog.page = preferences[SET_UP_PAGE][2]

        def turned(page: int) -> None:
            if view.prompt.keepsake and not view.result:
                preferences[SET_UP_PAGE] = [*place, page]

        def back() -> Afresh | None:
            if play.step and is_new and not self._is_told_elsewhere():
                self._undo_lists.leave_out(view.prompt.lines[dialog.lines_shown :])
            return self._undo()

        def menu() -> Screen:
            self._left = dialog
            unread = view.prompt.lines[dialog.lines_shown :]
            return self._menu.open(is_mid_card=has_orders(unread) and play.step > 0)

        return Screen(
            dialog,
            lambda answer: self._answered(view, answer, dialog),
            "message" if self._session.playing.must_restart else "",
            back=back,
            menu=menu,
            print_=self._printing.print_card,
            table=self._session.playing.table_view() if with_table else (),
            timer=view.prompt.timer if isinstance(view.prompt, Ask) else 0,
            time_is_up=lambda: self._sound.cue(TIMER),
            page_turned=turned,
        )

    def _conducted(self, view: View, cards: Sequence[Card], index: int) -> Screen:
        """None of these is a step of the game, so BACK and a restart go to the first."""

        def go_on(_: object) -> Destination:
            if cards[index + 1 :]:
                return Afresh(self._conducted(view, cards, index + 1))
            self._session.answer(view.id, 0)
            return None

        def start_again() -> Destination:
            self._break_off()
            return Afresh(self._card())

        self._sound.cue(cards[index].sound)
        self._waking_sound = cards[-1].sound if cards[index].timer and cards[index + 1 :] else ""
        back = start_again if index else self._undo
        return ask(
            cards[index],
            go_on,
            back=back,
            menu=self._menu.open,
            print_=self._printing.print_card,
            timer=cards[index].timer,
        )

    def _break_off(self) -> None:
        self._sound.cue(self._waking_sound)
        self._waking_sound = ""

    def _answered(self, view: View, answer: Answer, dialog: Dialog) -> Destination:
        session = self._session
        if view.since:
            session.answer_for(view.prompt.seat, view.id, answer)
            return None
        reading = notices.Reading(dialog.lines_turned, dialog.lines_shown)
        give = partial(session.answer, view.id, answer, reading)
        if view.starts_a_game(answer):
            return unless_in_progress(session, session.playing.saved.name, give)
        return give()

    def _undo(self) -> Afresh | None:
        if self._session.playing.step:
            self._session.undo(self._session.view_id)
            return None
        self._notice.show(say("Hold BACK: menu"))
        return Afresh(self._card())
