"""The list of what to put back, fitted to what a screen of a few rows has really shown."""

from collections.abc import Sequence

from firmware.play import notices
from firmware.play.notices import Notice
from games.kit import Line
from games.kit.parts import put_back


class UndoLists:
    """What it is told just before an undo counts for the next notice only."""

    def __init__(self) -> None:
        self._never_shown: Sequence[Line] = ()
        self._unread: Sequence[Line] = ()

    def leave_out(self, never_shown: Sequence[Line]) -> None:
        """An order that the player has had no way to read needs no taking back."""
        self._never_shown = never_shown

    def carry_over(self, lines: Sequence[Line], shown: int) -> None:
        """BACK is pressed on a list. Unless all has been `shown`, it heads the next one."""
        if notices.without_remarks(lines[shown:]):
            self._unread = notices.without_remarks(lines)

    def fitted(self, notice: Notice | None) -> Notice | None:
        unread, needless = self._unread, notices.as_orders(put_back(self._never_shown))
        self._unread = self._never_shown = ()
        if not (notice and (unread or needless)):
            return notice
        lines = [line for line in notice.lines if line not in needless]
        if unread:
            return notices.undone_in_a_row([*unread, *lines])
        return notices.undone(lines if notices.without_remarks(lines) else ())
