"""Correct a value: the list of what can be corrected, and the question for each."""

from collections.abc import Callable
from functools import partial

from firmware.menus.screen import Destination, Go, Item, Screen, ask, menu, tell
from firmware.play.session import Session
from games.kit import Field, Numbers, Pick, Stat, joined, say

CORRECT = say("Correct a value")


def corrections(session: Session) -> Screen:
    view_id = session.view_id
    if not (stats := session.correctable()):
        return tell(CORRECT, [say("There is nothing to correct now.")])

    def correct(stat: Stat, value: object) -> Destination:
        if value == stat.value:
            return Go.TO_BOTTOM
        session.correct(view_id, stat.key, value)
        return None

    def item(stat: Stat) -> Item:
        label = joined("\t", [stat.label, stat.shown])
        return Item(label, partial(new_value, stat, partial(correct, stat)), icon=stat.icon)

    return menu(CORRECT, [*map(item, stats)])


def new_value(stat: Stat, then: Callable[[object], Destination]) -> Screen:
    if isinstance(stat.choices, range):
        field = Field(stat.label, int(str(stat.value)), stat.choices)
        return ask(Numbers(headline=CORRECT, fields=[field]), lambda numbers: then(numbers[0]))
    values = [choice.value for choice in stat.choices]
    selected = values.index(stat.value) if stat.value in values else 0
    return ask(Pick(headline=stat.label, choices=stat.choices, selected=selected), then)
