"""What the player can check against the table, and correct."""

from functools import partial

from games.emberheart.components import LOCATIONS, ROUNDS, SPACES, TRACKS, Aide, Location
from games.emberheart.state import Crest, State, Table, has_attributes
from games.kit import YES_OR_NO, Choice, Stat

PHASES = [Choice("Action", "action"), Choice("Reward", "reward"), Choice("Raid", "raid")]
STARTERS = [Choice("You", False), Choice("Draco", True)]
PLACES = [Choice("In hand", None), *(Choice(location, location) for location in LOCATIONS)]
HOLDERS = [Choice("Not known", None), Choice("Draco's", "draco"), Choice("Gone", "gone")]
TRACK_SPACES = range(1, 31)


def status(table: Table) -> list[Stat]:
    state = table.state
    face_up = ", ".join(map(str, state.face_up)) or "none"
    stand_in = table.data.decisions.stand_in
    return [
        Stat.of(state, "round", "Round", range(1, ROUNDS + 1), brief=True),
        Stat.of(state, "phase", "Phase", PHASES, brief=True),
        Stat.of(state, "draco_first", "First", STARTERS, brief=True),
        Stat("unplaced", "To place", len(state.face_up), brief=True),
        Stat("face_up", "Face up", state.face_up, face_up),
        *(_crest(state, space) for space in SPACES),
        *(_wardens(crest) for crest in state.crests if crest.location == "Mountain"),
        *(_aide(state, aide) for aide in table.data.aides.left_to_right),
        _taken(state),
        Stat.of(state, "passed", "Draco has passed", YES_OR_NO),
        *(_tracks(state) if has_attributes(table) else ()),
        Stat("deck", "Cards in deck", len(state.deck.pile)),
        Stat("stand_in", "Decision cards", stand_in, "Stand-in" if stand_in else "Yours"),
    ]


def _crest(state: State, space: int) -> Stat:
    def move(location: Location | None) -> None:
        state.crests = [crest for crest in state.crests if crest.space != space]
        if location:
            state.crests.append(Crest.placed(location, space))
            state.taken = _without(state, location, space)

    place = next((crest.location for crest in state.crests if crest.space == space), None)
    return Stat(f"crest_{space}", f"Crest {space}", place, "", PLACES, move)


def _wardens(party: Crest) -> Stat:
    key, label = f"wardens_{party.space}", f"Crest {party.space}'s Wardens"
    correct = partial(setattr, party, "wardens")
    return Stat(key, label, party.wardens, "", range(party.space + 1), correct)


def _aide(state: State, aide: Aide) -> Stat:
    def move(holder: str | None) -> None:
        state.aides.pop(aide, None)
        if holder:
            state.aides[aide] = "draco" if holder == "draco" else "gone"

    return Stat(aide.lower(), aide, state.aides.get(aide), "", HOLDERS, move)


def _taken(state: State) -> Stat:
    spaces = [(location, space) for location, taken in state.taken.items() for space in taken]
    frees = [Choice(f"Free {place} {n}", _without(state, place, n)) for place, n in spaces]
    text = ", ".join(f"{location} {space}" for location, space in spaces) or "none"
    return Stat.of(state, "taken", "Taken", frees, text=text)


def _without(state: State, location: Location, space: int) -> dict[Location, list[int]]:
    taken = state.taken | {location: [n for n in state.taken.get(location, ()) if n != space]}
    return {place: spaces for place, spaces in taken.items() if spaces}


def _tracks(state: State) -> list[Stat]:
    def marker(track: int) -> Stat:
        correct = partial(state.tracks.__setitem__, track - 1)
        space = state.tracks[track - 1]
        return Stat(f"track_{track}", f"Track {track}", space, "", TRACK_SPACES, correct)

    full = state.full_tracks
    toggles = [
        Choice(f"Track {n} {'has room' if n in full else 'is full'}", sorted({*full} ^ {n}))
        for n in TRACKS
    ]
    text = ", ".join(map(str, full)) or "none"
    return [*map(marker, TRACKS), Stat.of(state, "full_tracks", "Full tracks", toggles, text=text)]
