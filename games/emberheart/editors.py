"""How an owner enters what the printed cards and board show."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from games.emberheart.components import (
    AIDE_SPOTS,
    DECISION_CARDS,
    LOCATIONS,
    SIDES,
    SLOTS,
    Components,
    Face,
)
from games.emberheart.wording import editors as wording
from games.emberheart.wording.names import action_shown
from games.kit import Editor, Flow, Pick

Name = TypeVar("Name", bound=str)

BLANK_FACES = [
    *(Face("left", "left", location) for location in LOCATIONS),
    *(Face("left", "left", None, spot, side) for spot in AIDE_SPOTS for side in SIDES[::-1]),
]
"""One for each action that a Decision card can show."""
ACTIONS = [action_shown(face) for face in BLANK_FACES]


def enter_decisions(data: Components) -> Flow[Mapping[str, object]]:
    yield from wording.LAY_OUT_THE_CARDS
    faces = (BLANK_FACES if data.decisions.stand_in else data.decisions.cards)[:DECISION_CARDS]
    for number in range(1, DECISION_CARDS + 1):
        faces[number - 1] = yield from _enter_card(number, faces[number - 1])
    while wrong := (yield from wording.summary(faces)):
        faces[wrong - 1] = yield from _enter_card(wrong, faces[wrong - 1])
    return {"cards": [{key: value for key, value in vars(f).items() if value} for f in faces]}


def offer_to_enter_decisions(data: Components) -> str:
    return wording.THE_REAL_CARDS if data.decisions.stand_in else ""


def enter_locations(data: Components) -> Flow[Mapping[str, object]]:
    first, *rest = data.locations.clockwise
    return {"clockwise": (yield from _in_order([first], rest, wording.next_location))}


def enter_aides(data: Components) -> Flow[Mapping[str, object]]:
    return {
        "left_to_right": (yield from _in_order([], data.aides.left_to_right, wording.next_aide))
    }


def _enter_card(number: int, offered: Face) -> Flow[Face]:
    action, top, bottom = yield from wording.decision_card(number, offered, ACTIONS)
    blank = BLANK_FACES[action]
    return Face(SLOTS[top], SIDES[bottom], blank.location, blank.aide, blank.search)


def _in_order(
    order: list[Name], rest: Sequence[Name], ask: Callable[[list[Name], Sequence[Name]], Pick[Name]]
) -> Flow[list[Name]]:
    while len(rest) > 1:
        order = [*order, (yield from ask(order, rest))]
        rest = [name for name in rest if name not in order]
    return [*order, *rest]


EDITORS = [
    Editor(wording.DECISIONS, "decisions", enter_decisions, offer_to_enter_decisions),
    Editor(wording.LOCATION_ORDER, "locations", enter_locations),
    Editor(wording.AIDE_ORDER, "aides", enter_aides),
]
