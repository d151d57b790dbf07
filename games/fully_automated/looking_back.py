"""What the recap needs to know of this game: the robots, who was who, and each strike."""

from collections.abc import Iterator

from games.fully_automated.state import Seat, State, Table
from games.fully_automated.wording import icons, roles
from games.fully_automated.wording import recap as wording
from games.kit import Card, Contestant, Gauge, Mat, Past, say


def clock(table: Table) -> Gauge:
    return wording.clock(table.state)


def scores(table: Table) -> Mat:
    state = table.state
    gauges = [
        Gauge(say("Red"), state.red, icons.ROBOT),
        Gauge(say("Blue"), state.blue, icons.ROBOT),
    ]
    return Mat(say("Robots"), gauges)


def recap(past: Past) -> list[Card]:
    who_was_who = [roles.all_roles(past.last)] if past.last.state.bosses else []
    return [*who_was_who, wording.strikes(list(_strikes(past)))]


def contestants(past: Past) -> list[Contestant]:
    """The workers win together, but for those who are out."""
    state: State = past.last.state
    workers_won = past.result.outcome == "won" or "workers" in past.result.winners

    def has_won(seat: Seat) -> bool:
        return seat in state.living if workers_won else seat.number in state.winners

    people = [Contestant(seat.name, has_won(seat)) for seat in state.seats]
    boss = Contestant(say("The boss"), past.result.outcome == "lost" and bool(state.living))
    return people if state.moderated else [*people, boss]


def _strikes(past: Past) -> Iterator[tuple[State, State]]:
    """The state before each vote in which somebody struck, and the one after it."""
    before: State | None = None
    for table in past.tables():
        state: State = table.state
        has_voted = before and before.phase != "strike" and state.phase == "strike"
        if before and has_voted and any(seat.striking for seat in state.seats):
            yield before, state
        before = state
