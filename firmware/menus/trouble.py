"""What the player is told when a save is damaged, the disk fails or a game has a bug."""

from collections.abc import Callable

from firmware.errors import UserError
from firmware.menus.screen import Action, Go, Screen, offer, tell
from firmware.play.session import Session
from firmware.store import DamageError, Store
from games.engine.position import NewerSaveError
from games.engine.time_limit import EndlessMoveError
from games.kit import Ask, Message, Reply, say

NOT_SAVING = say("Not saving!")
REPAIRED = "repaired"


class Trouble:
    def __init__(
        self, store: Store, session: Session, report_bug: Callable[[Exception], None]
    ) -> None:
        self._store = store
        self._session = session
        self._report_bug = report_bug

    @property
    def warning(self) -> str:
        return "" if self._store.saving else NOT_SAVING

    def mending(self, work: Callable[[], None]) -> None:
        """If the work meets damage, the saves are mended and the game is opened afresh."""
        try:
            work()
        except DamageError:
            self._session.current = None
            self._store.mend()
            self._session.resume_last()

    def news_over(self, screen: Screen) -> Screen | None:
        """Any mending is announced until it has been read, even across a restart."""

        def read() -> Go:
            self._store.forget_news()
            return Go.BACK

        news = self._store.news
        if news and screen.name != REPAIRED:
            return tell(say("Save repaired"), news, read, REPAIRED)
        return None

    def error_card(self, error: Exception) -> Screen:
        headline, line = say("Cannot do that"), _sentence(error)
        if not isinstance(error, UserError | NewerSaveError):
            self._report_bug(error)
            headline = say("The box hit a bug")
            line = say("Your game is saved. The details are in errors.log.")
            if not self._store.saving:
                line = say("That press has been taken back.")
            if isinstance(error, EndlessMoveError):
                headline = say("The move does not end")
        session, play = self._session, self._session.current
        replies: list[Reply[Action]] = [Reply(say("Home"), session.leave)]
        if play and play.step:
            replies.insert(0, Reply(say("Undo"), lambda: session.undo(session.view_id)))
        back = replies[0].value
        if play:
            replies.insert(0, Reply(say("Back to the game"), session.resume_last))
        card = Ask(headline=headline, lines=[line], replies=replies)
        return offer(card, "error", back=back, menu=session.leave)


def _sentence(error: Exception) -> str:
    """An error that is not a message was written for the command line, with no capital."""
    if error.args and isinstance(error.args[0], Message):
        return error.args[0]
    return str(error)[:1].upper() + str(error)[1:]
