"""What goes to the printer: by itself as the game moves on, and on request."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from firmware.paper.printout import Printout
from firmware.play.preferences import Setting
from firmware.play.session import Change, Session
from games.kit import Card, Prompt, say
from games.kit.rewording import part_reworded, reworded

if TYPE_CHECKING:
    from firmware.play.recap import Recap

KEY_CARDS, EVERY_CARD, ON_REQUEST = "key cards", "every card", "on request"
AUTO_PRINT = Setting("printing", KEY_CARDS)
PRINTING_NOW = say("Printing")


class Printing:
    def __init__(
        self,
        session: Session,
        send: Callable[[Printout], None] | None,
        notify: Callable[[str], None],
        conducts: Callable[[Prompt[Any]], Sequence[Card]],
    ) -> None:
        self._conducts = conducts
        self._session = session
        self._send = send
        self._notify = notify
        self._view_printed: int | None = None
        session.listen(self._follow)

    @property
    def has_printed_the_card(self) -> bool:
        return self._view_printed == self._session.view_id

    def print(self, *printouts: Printout) -> None:
        self._notify(PRINTING_NOW if self._send else say("No printer"))
        if self._send:
            for printout in printouts:
                self._send(self._translated(printout))

    def print_card(self) -> None:
        if recap := self._session.recap_on_show:
            self.print_recap(recap)
        elif slips := self._session.view().prompt.slips:
            self.print_slips(slips)
        else:
            self.print(self._card())

    def print_slips(self, slips: Sequence[Card]) -> None:
        on_phones = self._session.on_phones() if slips else ()
        if slips := [slip for slip in slips if slip.seat not in on_phones]:
            title = self._session.view().title
            self.print(*(Printout(title, slip) for slip in slips))

    def print_recap(self, recap: "Recap") -> None:
        """Its game need not be the one on show."""
        self._notify(PRINTING_NOW if self._send else say("No printer"))
        words = self._session.translator.words_of(recap.saved.name)
        result, *others = (reworded(card, words) for card in recap.cards)
        caption = words(say("Scan to log this play in BG Stats."))
        if self._send:
            self._send(Printout(recap.saved.title, result, (), recap.link, "", others, caption))

    def print_table(self) -> None:
        """All that is needed to set the table up again another evening."""
        play = self._session.playing
        status = Card(headline=say("The table"), lines=play.status_lines())
        self.print(Printout(play.game.title, status, play.table_view()))

    def _follow(self, change: Change) -> None:
        """Only a new card prints. On resume, a brown-out from the printer would loop."""
        if change.kind == "printed":
            self.print_card()
        if change.kind not in ("started", "played"):
            return
        prompt, wanted = self._session.view().prompt, self._session.preferences[AUTO_PRINT]
        every_card = wanted == EVERY_CARD and isinstance(prompt, Card)
        is_a_keepsake = prompt.keepsake and wanted != ON_REQUEST and not prompt.slips
        if self._send and (every_card or is_a_keepsake):
            self._send(self._translated(self._card()))
        self.print_slips(prompt.slips)

    def _translated(self, printout: Printout) -> Printout:
        words, play = self._session.translator.words, self._session.current
        return printout._replace(
            prompt=reworded(printout.prompt, words),
            table=part_reworded(printout.table, words),
            icon=play.game.icon if play else "",
        )

    def _card(self) -> Printout:
        """Where the box conducts a card, the slip is the script for its way of doing so."""
        view = self._session.view()
        self._view_printed = view.id if self._send else None
        scripts = [slip for card in self._conducts(view.prompt)[:1] for slip in card.slips]
        return Printout(
            view.title, scripts[0] if scripts else view.prompt, self._session.playing.table_view()
        )
