"""The table view, and the cards left."""

from games.emberheart.components import ROUNDS, TRACKS
from games.emberheart.state import State, Table, has_attributes
from games.emberheart.wording import names
from games.kit import Belief, Gauge, Mat, TableLine, listed, say, say_n


def table_view(table: Table) -> list[TableLine]:
    state = table.state
    first = say("Draco") if state.draco_first else say("you")
    gauges = [
        Gauge(say("Round"), state.round, names.ROUND, ROUNDS),
        Gauge(say("First Player"), first, names.FIRST_PLAYER),
        Gauge(say("Assignment cards"), names.numbers(state.face_up) or say("none"), "cards"),
    ]
    if has_attributes(table):
        gauges += [Gauge(names.TRACKS[n], state.tracks[n - 1], names.track_icon(n)) for n in TRACKS]
    held = [name for aide, name in names.AIDES.items() if state.holds(aide)]
    beliefs = _beliefs(state) if state.phase == "action" else []
    return [Mat(say("Draco"), gauges, held), *beliefs]


def _beliefs(state: State) -> list[Belief]:
    beliefs = []
    if gone := [name for aide, name in names.AIDES.items() if state.aides.get(aide) == "gone"]:
        beliefs.append(Belief(say("Gone: {aides}.", aides=listed(gone)), names.AIDE))
    if count := sum(map(len, state.taken.values())):
        taken = say_n("{count} space is taken.", "{count} spaces are taken.", count=count)
        beliefs.append(Belief(taken, "cancel"))
    return beliefs


def cards_left(table: Table) -> list[str]:
    faces = map(table.data.face, sorted(table.state.deck.pile))
    lines = [*map(names.action_shown, faces)] or [say("None: its deck is shuffled next.")]
    return [say("These are stand-in cards."), *lines] if table.data.decisions.stand_in else lines
