"""What the player can check against the table, and correct."""

from dataclasses import replace
from functools import partial
from itertools import product

from games.emberheart.components import LOCATIONS, ROUNDS, SPACES, TRACKS, Aide, Location
from games.emberheart.state import Crest, State, Table, has_attributes, waiting_crests
from games.emberheart.wording import corrections, names
from games.kit import YES_OR_NO, Card, Choice, Stat, joined, say

PHASES = [Choice(name, phase) for phase, name in names.PHASES.items()]
STARTERS = [Choice(say("You"), False), Choice(say("Draco"), True)]
PLACES = [Choice(say("In hand"), None), *(Choice(n, place) for place, n in names.LOCATIONS.items())]
HOLDERS = [
    Choice(say("Not known"), None),
    Choice(say("Draco has it"), "draco"),
    Choice(say("You have it"), "gone"),
]
TRACK_SPACES = range(1, 31)


def status(table: Table) -> list[Stat]:
    state = table.state
    phase = say("Game over") if state.is_over else names.PHASES.get(state.phase, say("Set-up"))
    derived = {
        "unplaced": len(state.face_up),
        "face_up": state.face_up,
        "deck": len(state.deck.pile),
        "stand_in": table.data.decisions.stand_in,
    }
    return [
        Stat.of(state, "round", say("Round"), range(1, ROUNDS + 1)),
        Stat.of(state, "phase", say("Phase"), PHASES, text=phase)._replace(on_the_table=False),
        _first_player(table),
        *(_crest(state, space) for space in SPACES),
        *(_wardens(crest) for crest in state.crests if crest.location == "Mountain"),
        *(_aide(state, aide) for aide in table.data.aides.left_to_right),
        _taken(state),
        Stat.of(state, "passed", say("Draco has passed"), YES_OR_NO)._replace(on_the_table=False),
        *(_tracks(state) if has_attributes(table) else ()),
        *(Stat(key, "", value, scripts_only=True) for key, value in derived.items()),
    ]


def _first_player(table: Table) -> Stat:
    """Set-up and the Reset name the First Player, so a correction works their card out again.

    Just before such a card, only that replay may set it: a player would mean the old round.
    """
    state = table.state
    is_named_next = state.phase == "setup" or (
        (state.passed or state.phase != "action") and not waiting_crests(table)
    )

    def correct(draco_first: bool) -> Card | None:
        state.draco_first = draco_first
        if not is_named_next:
            return corrections.first_player_set(draco_first=draco_first)
        state.aides.pop("Leader", None)  # or it would overrule the player
        return None

    stat = Stat("draco_first", say("First this round"), state.draco_first, "", STARTERS, correct)
    return stat._replace(scripts_only=is_named_next)


def _crest(state: State, space: int) -> Stat:
    def move(location: Location | None) -> Card | None:
        if location == place:  # it keeps its picks and its Wardens
            return None
        state.crests = [crest for crest in state.crests if crest.space != space]
        if location:
            state.crests.append(Crest.placed(location, space))
            state.taken = _without(state, location, space)
        can_place_it = state.phase == "action" and not state.passed
        picks = state.phase == "reward"
        card = corrections.crest_moved(space, location, can_place_it=can_place_it, picks=picks)
        wardens = corrections.wardens_set(state.crests[-1]).lines if location == "Mountain" else ()
        return replace(card, lines=[*card.lines, *wardens])

    place = next((crest.location for crest in state.crests if crest.space == space), None)
    return Stat(
        f"crest_{space}", say("Crest for space {space}", space=space), place, "", PLACES, move
    )


def _wardens(party: Crest) -> Stat:
    def correct(wardens: int) -> Card:
        party.wardens = wardens
        return corrections.wardens_set(party)

    key, label = f"wardens_{party.space}", say("Party {space}: Wardens", space=party.space)
    return Stat(key, label, party.wardens, "", range(party.space + 1), correct)


def _aide(state: State, aide: Aide) -> Stat:
    def move(holder: str | None) -> Card | None:
        was = state.aides.pop(aide, None)
        if holder:
            state.aides[aide] = "draco" if holder == "draco" else "gone"
        return corrections.aide_moved(aide, was, holder)

    holder = state.aides.get(aide)
    stat = Stat(aide.lower(), names.AIDES[aide], holder, "", HOLDERS, move)
    return stat._replace(on_the_table=holder is not None)


def _taken(state: State) -> Stat:
    spaces = [(location, space) for location, taken in state.taken.items() for space in taken]
    changes = [
        Choice(say("Free: {place}", place=names.space_name(place, n)), _without(state, place, n))
        for place, n in spaces
    ]
    for place, n in product(LOCATIONS, SPACES):
        if n not in state.occupied(place):
            more = state.taken | {place: [*state.taken.get(place, ()), n]}
            changes.append(Choice(say("Add: {place}", place=names.space_name(place, n)), more))
    text = joined(", ", [names.space_name(*space) for space in spaces]) or say("none")
    return Stat.of(state, "taken", say("Reported as taken"), changes, text=text)._replace(
        on_the_table=False
    )


def _without(state: State, location: Location, space: int) -> dict[Location, list[int]]:
    taken = state.taken | {location: [n for n in state.taken.get(location, ()) if n != space]}
    return {place: spaces for place, spaces in taken.items() if spaces}


def _tracks(state: State) -> list[Stat]:
    def marker(track: int) -> Stat:
        correct = partial(state.tracks.__setitem__, track - 1)
        space = state.tracks[track - 1]
        return Stat(f"track_{track}", names.TRACKS[track], space, "", TRACK_SPACES, correct)

    full, has_room, is_full = state.full_tracks, say("{track} has room"), say("{track} is full")
    toggles = [
        Choice(
            (has_room if n in full else is_full).fill(track=names.TRACKS[n]), sorted({*full} ^ {n})
        )
        for n in TRACKS
    ]
    text = ", ".join(map(str, full)) or say("none")
    return [
        *map(marker, TRACKS),
        Stat.of(state, "full_tracks", say("Full tracks"), toggles, text=text),
    ]
