"""The replies that the box adds to a game's card, or renames: above all, those on a result."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from firmware.play.notices import ASKED_THE_COACH
from games.engine.runner import Run
from games.kit import Card, Flow, Look, Objection, Prompt, Reply, say

HOME = Reply(say("Home"), None)
PLAY_AGAIN = Reply(say("Play again"), None, group=say("New shuffle"))
REMATCH = Reply(say("Rematch"), None, group=say("Same shuffle"))
THIS_GAME = say("This game")
RECAP: Reply[Any] = Reply(say("Recap"), "recap", "history")
PRINT_THE_RECAP: Reply[Any] = Reply(say("Print the recap"), "print the recap", "printer")


class LookBack(NamedTuple):
    """A look that a game offers only once it is over. It runs on a copy of the table."""

    label: str
    show: Callable[[], Flow[object]]


def looks_back_on(run: Run) -> list[LookBack]:
    def show(look: Look) -> Flow[object]:
        return look.show(run.table_between_moves())

    looks = run.setup.game.looks
    in_play = [look.label for look in looks(run.setup.before_the_move(run.position))]
    new = [look for look in looks(run.table_between_moves()) if look.label not in in_play]
    return [LookBack(look.label, partial(show, look)) for look in new]


def with_the_boxs_replies(run: Run, *, coached: bool) -> Prompt[Any]:
    card = run.prompt
    if not (run.finished and isinstance(card, Card)):
        return card
    if card.result:
        rematch = [] if run.setup.game.seats(run.table) else [REMATCH]  # all would know the secrets
        objections = [each for each in card.exceptions if isinstance(each, Objection)]
        looks: list[Reply[Any]] = [Reply(each.label, each, "eye") for each in looks_back_on(run)]
        card = replace(card, notes=[*card.notes, ASKED_THE_COACH]) if coached else card
        others: list[Any] = [RECAP, *objections, *looks]
        others = [each._replace(group=THIS_GAME) for each in others]
        return card.with_replies([HOME, PLAY_AGAIN, *rematch, *others])
    if run.position.interrupted:  # the usual reply restarts a move that an event took back
        return card.with_replies([card.replies[0]._replace(label=say("Go on")), *card.replies[1:]])
    return card
