"""The menu of a game in play. Only events, corrections, going back and Redo change the game."""

from collections.abc import Callable, Sequence
from functools import partial

from firmware.menus.corrections import CORRECT, corrections
from firmware.menus.narration import Narration
from firmware.menus.power import Power
from firmware.menus.screen import (
    Action,
    Destination,
    Go,
    Item,
    Screen,
    ask,
    interview,
    menu,
    message,
    offer,
)
from firmware.menus.settings import SettingsMenu, auto_print
from firmware.menus.table_check import TableCheckScreens
from firmware.panel.dialogs.choosing import dialog_for
from firmware.panel.dialogs.table import TableAndMenuDialog
from firmware.paper.printing import Printing
from firmware.play.coaching import ASK_THE_COACH, advice
from firmware.play.playthrough import HistoryEntry
from firmware.play.session import Session
from firmware.play.table_check import CHECK_THE_TABLE
from games.kit import Ask, Assumption, Deed, Flow, Look, Pick, Reply, joined, say

TABLE_IS_AHEAD = say("After the pages still to come:")
TELL_THE_BOX = say("Tell the box")


class GameMenu:
    def __init__(
        self,
        session: Session,
        printing: Printing,
        settings: SettingsMenu,
        power: Power,
        narration: Narration,
    ) -> None:
        self._session = session
        self._printing = printing
        self._settings = settings
        self._power = power
        self._narration = narration

    def open(self, *, is_mid_card: bool = False) -> Screen:
        """The entries that come and go are last, so that the others keep their places."""
        session, play = self._session, self._session.playing
        view_id, table = session.view_id, play.run.table_between_moves()
        items = [
            Item(say("Why?"), self._why, icon="help-circle"),
            *self._narration.items(),
            Item(say("Status"), self._status, icon="format-list-bulleted"),
        ]
        if cards_left := play.game.cards_left:
            left = partial(cards_left, play.run.table)
            items.append(
                Item(
                    say("Cards left"),
                    lambda: _reading(say("Cards left"), left(), "cards left"),
                    icon="cards",
                )
            )
        items += [
            Item(CORRECT, partial(corrections, session), icon="pencil"),
            Item(CHECK_THE_TABLE, TableCheckScreens(session).open, icon="eye"),
            Item(say("Print"), partial(_print, self._printing.print_card), icon="printer"),
            Item(
                say("Print the table"), partial(_print, self._printing.print_table), icon="printer"
            ),
            Item(say("History"), self._history, icon="history"),
            Item(say("Rules"), self._rules, icon="book-open"),
            Item(say("Auto-print"), lambda: auto_print(session.preferences), icon="printer"),
            Item(say("Settings"), self._settings.open, icon="cog"),
            Item(say("Leave game"), session.leave, icon="home"),
            *self._power.items(),
            *(
                Item(look.label, partial(self._look, look), icon="eye")
                for look in play.game.looks(table)
            ),
        ]
        if advice(play):
            items.append(Item(ASK_THE_COACH, self._coach, icon="lightbulb"))
        if session.changeable_on_the_box():
            items.append(Item(say("Change my vote"), self._choose_again, icon="lock"))
        for event in reversed(session.events()):  # the first is then one UP from the top
            report = partial(session.raise_event, view_id, event.key)
            items.append(Item(event.label, report, icon=event.icon or "flag", group=TELL_THE_BOX))
        if play.can_redo:
            items.append(Item(say("Redo"), lambda: session.redo(view_id), icon="redo"))
        view = play.table_view()
        pick = Pick(headline=say("Menu"), choices=[item.choice for item in items])
        return Screen(
            TableAndMenuDialog(pick),
            lambda index: items[index].open(),
            "menu",
            print_=self._printing.print_card,
            table=(TABLE_IS_AHEAD, *view) if view and is_mid_card else view,
        )

    def _why(self) -> Screen:
        why = self._session.view().prompt.why or [say("The box needs your answer to go on.")]
        return _reading(say("Why?"), why, "why")

    def _status(self) -> Screen:
        return _reading(say("Status"), self._session.playing.status_lines(), "status")

    def _look(self, look: Look) -> Destination:
        run = self._session.playing.run
        snapshot = run.setup.snapshot(run.table)
        return interview(
            lambda: look.show(run.setup.restore(snapshot)),
            lambda _: Go.TO_BOTTOM,
            lambda prompt: self._printing.print_slips(prompt.slips),
        )

    def _choose_again(self) -> Screen:
        """Whoever holds the box is not shown what the seat chose before."""
        session, view_id = self._session, self._session.view_id

        def ballot(seat: int) -> Screen:
            secret = dialog_for(session.playing.run.prompt_for(seat))
            return Screen(secret, partial(session.answer_for, seat, view_id))

        seats = session.changeable_on_the_box()
        return menu(say("Who are you?"), [Item(s.name, partial(ballot, s.number)) for s in seats])

    def _coach(self) -> Destination:
        def start() -> Flow[None]:
            yield from advice(self._session.playing) or ()

        return interview(start, lambda _: Go.TO_BOTTOM)

    def _history(self) -> Screen:
        session, view_id = self._session, self._session.view_id

        def read(entry: HistoryEntry) -> Screen:
            card, chosen = entry.card, say("You chose: {reply}", reply=entry.reply)
            replies: list[Reply[Action]] = [Reply(say("OK"), lambda: Go.BACK)]
            if entry.number < session.playing.step:
                go_back = partial(session.go_back, view_id, entry.number)
                replies.append(Reply(say("Go back to this card"), go_back, "undo"))
            shown = Ask(
                headline=card.headline,
                icon=card.icon,
                lines=[
                    Deed(e.condition, "help-box") if isinstance(e, Assumption) else e
                    for e in card.lines
                ],
                notes=[*card.notes, *([chosen] if entry.reply else [])],
                picture=card.picture,
                replies=replies,
            )
            return offer(shown, "history")

        def item(entry: HistoryEntry) -> Item:
            label = joined(" ", [str(entry.number), entry.card.headline])
            if entry.was_replaced:
                return Item(
                    label, partial(read, entry), say("The next card replaced it."), "cancel"
                )
            return Item(label, partial(read, entry))

        return menu(say("History"), [*map(item, session.playing.history())], "history")

    def _rules(self) -> Screen:
        pages = self._session.playing.game.rules
        items = [Item(p.headline, partial(ask, p, lambda _: Go.BACK, "rules")) for p in pages]
        return menu(say("Rules"), items, "rules")


def _print(send: Callable[[], None]) -> Go:
    send()
    return Go.TO_BOTTOM


def _reading(headline: str, lines: Sequence[str], name: str) -> Screen:
    """DRAW past the last page returns to the game, and BACK to the menu."""
    return ask(message(headline, lines), lambda _: Go.TO_BOTTOM, name)
