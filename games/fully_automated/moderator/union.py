"""The workers' Delegate and Treasurer."""

from games.fully_automated.state import State, Table
from games.fully_automated.wording import union as wording
from games.kit import Move


def _in_office(state: State, holder: int) -> bool:
    return bool(holder) and state.seat(holder).alive


def has_vacancy(state: State) -> bool:
    return any(holder and not state.seat(holder).alive for holder in _officers(state))


def _officers(state: State) -> tuple[int, int]:
    return state.delegate, state.treasurer


def elect_officers(table: Table) -> Move:
    state = table.state
    before = _officers(state)
    if not _in_office(state, state.delegate):
        state.delegate = yield from wording.elect_delegate(state)
    if not _in_office(state, state.treasurer):
        state.treasurer = yield from wording.elect_treasurer(state)
    if state.phase == "deal":
        state.phase = "union"
    return wording.officers(table, *before)


def replace_delegate(table: Table) -> Move:
    before = _officers(table.state)
    table.state.delegate = yield from wording.elect_delegate(table.state)
    return wording.officers(table, *before)


def replace_treasurer(table: Table) -> Move:
    before = _officers(table.state)
    table.state.treasurer = yield from wording.elect_treasurer(table.state)
    return wording.officers(table, *before)
