"""The workers' Delegate and Treasurer."""

from games.fully_automated.state import Seat, State, Table
from games.fully_automated.wording import union as wording
from games.kit import Flow, Move


def _in_office(state: State, holder: int) -> bool:
    return bool(holder) and state.seat(holder).alive


def has_vacancy(state: State) -> bool:
    return any(holder and not state.seat(holder).alive for holder in _officers(state))


def _officers(state: State) -> tuple[int, int]:
    return state.delegate, state.treasurer


def _candidates(state: State, holder: int) -> list[Seat]:
    """The holder comes first, and whoever has the other office last."""
    return sorted(
        state.living, key=lambda seat: (seat.number != holder, seat.number in _officers(state))
    )


def _elect_delegate(state: State) -> Flow[None]:
    state.delegate = yield from wording.elect_delegate(state, _candidates(state, state.delegate))


def _elect_treasurer(state: State) -> Flow[None]:
    state.treasurer = yield from wording.elect_treasurer(state, _candidates(state, state.treasurer))


def elect_officers(table: Table) -> Move:
    state = table.state
    before = _officers(state)
    if not _in_office(state, state.delegate):
        yield from _elect_delegate(state)
    if not _in_office(state, state.treasurer):
        yield from _elect_treasurer(state)
    if state.phase == "deal":
        state.phase = "union"
    return wording.officers(state, *before)


def replace_delegate(table: Table) -> Move:
    before = _officers(table.state)
    yield from _elect_delegate(table.state)
    return wording.officers(table.state, *before)


def replace_treasurer(table: Table) -> Move:
    before = _officers(table.state)
    yield from _elect_treasurer(table.state)
    return wording.officers(table.state, *before)
