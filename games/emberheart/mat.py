"""The table view, and the cards left."""

from games.emberheart.components import ROUNDS, TRACKS
from games.emberheart.state import State, Table, has_attributes
from games.emberheart.wording import names
from games.kit import Belief, Gauge, Mat, TableLine, joined, listed, say, say_n


def table_view(table: Table) -> list[TableLine]:
    state = table.state
    first = say("Draco") if state.draco_first else say("you")
    gauges = [
        Gauge(say("Round"), state.round, names.ROUND, ROUNDS),
        Gauge(say("First Player"), first, names.FIRST_PLAYER),
    ]
    if has_attributes(table):
        gauges += [Gauge(names.TRACKS[n], state.tracks[n - 1], names.track_icon(n)) for n in TRACKS]
    aides = [name for aide, name in names.AIDES.items() if state.holds(aide)]
    held = [say("Its Aides: {aides}", aides=listed(aides))] if aides else []
    beliefs = _beliefs(state) if state.phase == "action" else []
    unused = say_n("It can still use space {numbers}.", "It can still use spaces {numbers}.")
    unused = unused.fill(count=len(state.face_up), numbers=names.numbers(state.face_up))
    cards = Belief(unused if state.face_up else say("All its Crests are placed."), "cards")
    return [Mat(say("Draco"), gauges, held), cards, *_crests(state), *beliefs]


def _crests(state: State) -> list[Belief]:
    spaces = joined(", ", [names.space_name(each.location, each.space) for each in state.crests])
    return [Belief(say("Its Crests: {spaces}.", spaces=spaces), names.CREST)] if spaces else []


def _beliefs(state: State) -> list[Belief]:
    beliefs = []
    if gone := [name for aide, name in names.AIDES.items() if state.aides.get(aide) == "gone"]:
        beliefs.append(Belief(say("Known to be yours: {aides}.", aides=listed(gone)), names.AIDE))
    if taken := [names.space_name(place, n) for place, each in state.taken.items() for n in each]:
        others = say("Reported as taken: {spaces}.", spaces=joined(", ", taken))
        beliefs.append(Belief(others, "cancel"))
    return beliefs


def cards_left(table: Table) -> list[str]:
    faces = map(table.data.face, sorted(table.state.deck.pile))
    lines = [*map(names.action_shown, faces)] or [say("None: its deck is shuffled next.")]
    return [say("These are stand-in cards."), *lines] if table.data.decisions.stand_in else lines
