"""What the player is told between two cards. Every client shows these as they are."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Any, NamedTuple

from games.engine.corrections import KEEP_THE_CARD
from games.kit import Assumption, Card, Change, Line, Order, Prompt, Reply, joined, say
from games.kit.parts import has_orders
from games.kit.parts import put_back as put_back_of

UNDONE, REDONE, CORRECTED = say("Undone"), say("Redone"), say("Corrected")
SAME_CARD, SEEN_BEFORE = say("As before"), say("Seen before")
SKIP_WHAT_IS_DONE = say("Skip what is done")
_UNDONE_PUT_BACK = joined("\t", [UNDONE, say("Put back, if done")])
FIRST_PUT_BACK = say("First put back, if done")
NEW_ORDERS = say("The new orders follow. Skip what is done already.")
YOUR_TURN_STANDS = say("If you have taken a turn since, it stands. Do not take it again.")
_CARD_IS_BACK = say("The earlier card comes back. Skip what is done already.")
_SEVERAL_UNDONE = say("Several steps are undone. Here is all to put back.")
ASKED_THE_COACH = say("You asked the coach.")


class Notice(NamedTuple):
    headline: str
    lines: Sequence[Line] = ()
    """With none, the headline is all there is to say, and needs no press."""
    is_about_the_board: bool = True
    """Its lines are things to do, and not only to know."""


class Reading(NamedTuple):
    """How far the player is in a card that is shown in pages, counted in its lines."""

    turned: int = 0
    shown: int | None = None


AT_A_GLANCE = Reading()


def as_orders(put_back: Sequence[str]) -> list[Line]:
    return [Order(line, "undo") for line in put_back]


def undone(lines: Sequence[Line]) -> Notice:
    """The player may not have read as far as an order, let alone carried it out."""
    if has_orders(lines):
        return Notice(_UNDONE_PUT_BACK, lines)
    return Notice(UNDONE if lines else SEEN_BEFORE, lines)


def undone_to(card: Prompt[Any], put_back: Sequence[str], told: Sequence[str]) -> Notice:
    """Only the player knows whether the orders of the `card` that comes back were done."""
    reminder = [_CARD_IS_BACK] if put_back and has_orders(card.lines) else []
    return undone([*told, *as_orders(put_back), *reminder])


def undone_in_a_row(lines: Sequence[Line]) -> Notice:
    return undone([_SEVERAL_UNDONE, *lines])


def without_remarks(lines: Sequence[Line]) -> list[Line]:
    """Those lines of an undo's notice that still hold after a further undo."""
    return [line for line in lines if line not in (_SEVERAL_UNDONE, _CARD_IS_BACK)]


def objected(old: Prompt[Any], new: Prompt[Any], reading: Reading) -> Notice | None:
    """What is on a turned page may have been done, and so may an order that follows a condition."""
    turned, shown = old.lines[: reading.turned], old.lines[: reading.shown]
    after_a_condition = dropwhile(lambda line: not isinstance(line, Assumption), shown)
    may_be_done = put_back_of([*turned, *after_a_condition])
    void = [line for line in put_back_only_for(old, new) if line in may_be_done]
    comes_again = any(isinstance(line, Order | Change) and line in new.lines for line in turned)
    if not void:
        return Notice(SKIP_WHAT_IS_DONE) if comes_again else None
    again = [NEW_ORDERS] if comes_again else []
    return Notice(FIRST_PUT_BACK, [*as_orders(void), *again])


def taken_back(lines: Sequence[Line]) -> Notice:
    """An unfinished move has had to make way for an event."""
    again = say("The unfinished move starts again, if still due.")
    return Notice(say("Taken back"), [again, *lines])


def corrected(change: str, to_do: Sequence[Line], card: Prompt[Any]) -> Notice:
    """The card on show stays. If it has orders, they must not be taken for new ones."""
    if not has_orders(card.lines):
        return Notice(CORRECTED, to_do)
    stays = say("You now go back to where you were. Skip what is done already.")
    return Notice(CORRECTED, [change, *to_do, stays])


def asked_again(change: str, to_do: Sequence[Line]) -> Notice:
    """A correction has changed a question that had nothing done on the board."""
    return Notice(CORRECTED, [change, *to_do, say("The box now asks again, with that value.")])


def worked_out_again(old: Prompt[Any], new: Prompt[Any], to_do: Sequence[Line]) -> Notice:
    """A correction or a late objection has changed the card. Only the difference is told."""
    is_void = say("It no longer says: {line}")
    void = [is_void.fill(line=line) for line in old.text[1:] if line not in new.text]
    put_back = as_orders(put_back_only_for(old, new))
    if not (void or put_back or new.text[1:] != old.text[1:]):
        return Notice(CORRECTED, to_do)
    lines = [say("That changes what the box told you."), *(put_back or void), *to_do]
    if has_orders(old.lines):
        comes_again = has_orders([line for line in old.lines if line in new.lines])
        lines.append(NEW_ORDERS if comes_again else say("The new orders follow."))
    if KEEP_THE_CARD in new.exceptions:
        since = say(
            "If you had done the old orders and they were right, choose this reply next:"
            " {reply}. Your new value stays."
        )
        lines.append(since.fill(reply=KEEP_THE_CARD.label))
    return Notice(FIRST_PUT_BACK if put_back else CORRECTED, lines)


def put_back_only_for(old: Prompt[Any], new: Prompt[Any]) -> list[str]:
    """A marker that the new card moves need not go back first, since it says where to."""
    moved = {line.label for line in new.lines if isinstance(line, Change)}
    again = [line.undo for line in old.lines if isinstance(line, Change) and line.label in moved]
    return [line for line in old.put_back if line not in (*new.put_back, *again)]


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
