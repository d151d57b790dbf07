"""The Action phase: a Decision card sends a Crest to a Location, or takes an Aide."""

from dataclasses import replace

from games.emberheart.components import AIDE_SPOTS, AIDES, LOCATIONS, Location, Side
from games.emberheart.decisions import Decision
from games.emberheart.standby import with_standby
from games.emberheart.state import Crest, Table, at_aide_limit, reveal
from games.emberheart.wording import action as wording
from games.emberheart.wording import replies
from games.kit import Card, Move


def take_turn(table: Table) -> Card:
    table.begin("turn")
    _remember_taken_spaces(table)
    passed_over: list[int] = []
    while usable := _usable_cards(table):
        card = reveal(table)
        if card in usable:
            decision = Decision(card, passed_over)
            if shown := table.data.face(card).location:
                return _place_crest(table, decision, shown)
            if taken := _take_aide(table, decision):
                return taken
        passed_over.append(card)
    table.state.passed = True
    return with_standby(table, wording.draco_passes(table))


def end_phase(table: Table) -> Move:
    if not (yield from wording.REALLY_END):
        return with_standby(table, wording.PLAYS_ON)
    table.state.passed = True
    return with_standby(table, wording.phase_ended(table))


def _remember_taken_spaces(table: Table) -> None:
    for fact in table.objections:
        name, _, space = fact.rpartition(" ")
        for location in (each for each in LOCATIONS if each == name):
            table.state.taken.setdefault(location, []).extend(map(int, space.split("+")))


def _usable_cards(table: Table) -> list[int]:
    """Known before any is revealed, so that no board and no deck can keep Draco drawing."""
    can_place = any(_best_space(table, location) for location in LOCATIONS)
    can_take = len(table.state.aides) < len(AIDES) and not at_aide_limit(table)
    faces = enumerate(table.data.decisions.cards, 1)
    return [card for card, face in faces if (can_place if face.location else can_take)]


def _best_space(table: Table, location: Location) -> int | None:
    occupied = table.state.occupied(location)
    return next((space for space in table.state.face_up if space not in occupied), None)


def _place_crest(table: Table, decision: Decision, shown: Location) -> Card:
    state, clockwise = table.state, table.data.locations.clockwise
    start = clockwise.index(shown)
    no_room = []
    for location in clockwise[start:] + clockwise[:start]:
        if space := _best_space(table, location):
            break
        no_room.append(location)
    assert space

    table.trace(
        "crest",
        round=state.round,
        card=decision.card,
        shown=shown,
        location=location,
        space=space,
        face_up=state.face_up,
        taken={each: state.occupied(each) for each in clockwise},
    )
    crest = Crest.placed(location, space)
    state.crests.append(crest)
    lower = [
        each for each in state.face_up if each < space and each not in state.occupied(location)
    ]
    taken = [
        replies.spaces_taken(location, [space, *lower[:count]]) for count in range(len(lower) + 1)
    ]
    card = replace(wording.crest_placed(table, decision, crest, no_room), facts={"lower": lower})
    return with_standby(table, card, *taken)


def _take_aide(table: Table, decision: Decision) -> Card | None:
    """The box has not seen the player's own Aides go, so it assumes that they are there."""
    state, face = table.state, table.data.face(decision.card)
    assert face.aide is not None
    row, step = table.data.aides.left_to_right, 1 if face.search == "right" else -1
    searched = [row[(face.aide - 1 + step * n) % len(row)] for n in range(len(row))]
    unseen = [each for each in searched if each not in state.aides]
    there = [n for n, a in enumerate(unseen) if replies.search_on_to(a).fact in table.objections]
    unseen = (
        [] if replies.NO_AIDE_LEFT.fact in table.objections else unseen[max(there, default=0) :]
    )
    is_certain = state.draco_opens
    aide = unseen[0] if unseen else None

    gone = searched[: searched.index(aide)] if aide else searched
    for each in gone:
        state.aides.setdefault(each, "gone")
    if aide is None:
        return None
    state.aides[aide] = "draco"
    table.trace(
        "aide",
        round=state.round,
        card=decision.card,
        spot=face.aide,
        search=face.search,
        aide=aide,
        gone=gone,
    )
    side: Side = "left" if face.aide <= len(AIDE_SPOTS) // 2 else "right"
    assumed = [] if is_certain else [replies.aide_is_there(next(iter(unseen[1:]), None))]
    offered = [replies.NO_AIDE_LEFT] if assumed and unseen[1:] else []
    card = wording.aide_taken(table, decision, aide, gone, side, assumed)
    return with_standby(table, card, *offered)
