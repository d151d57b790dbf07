"""What the player is told between two cards. Every client shows these as they are."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.kit import Card, Prompt, Reply, say

UNDONE, REDONE, CORRECTED = say("Undone"), say("Redone"), say("Corrected")


class Notice(NamedTuple):
    headline: str
    lines: Sequence[str] = ()
    """With none, the headline is all there is to say, and needs no press."""
    is_about_the_board: bool = True
    """Its lines are things to do, and not only to know."""


def taken_back(lines: Sequence[str]) -> Notice:
    """An unfinished move has had to make way for an event or a correction."""
    again = say("The unfinished move starts again, if still due.")
    return Notice(say("Taken back"), [again, *lines])


def starting_again(old: Prompt[Any], put_back: Sequence[str]) -> Card:
    """It stands in for a card whose move now goes another way."""
    return Card(
        topic="rules updated",
        headline=say("Rules updated"),
        lines=[say("This move starts again. Take back what you did for it."), *put_back],
        notes=[say("Its last card was this:"), *old.text],
        why=[say("This release plays the move differently from the one that saved it.")],
        replies=[Reply(say("Start again"), None)],
    )


def unused_files(problems: Sequence[str]) -> Notice | None:
    lines = [*problems, say("The built-in data plays.")]
    return Notice(say("Own cards unused"), lines, is_about_the_board=False) if problems else None
