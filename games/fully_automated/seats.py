"""What both modes do for the people at the table: names, ballots and red robots."""

from collections.abc import Callable, Sequence

from games import kit
from games.fully_automated.state import Seat, State, Table, Vote
from games.fully_automated.wording import boss, common, names, replies, roles
from games.kit import Card, Flow, Line, Move


def rename(table: Table) -> Move:
    state = table.state
    seat = state.seat((yield from names.whose_name(state)))
    seat.name = yield from names.which_name(seat, free_names(table, seat))
    if state.phase == "setup":  # the rest of that card may still be unread
        return roles.set_up(table) if state.moderated else boss.set_up(table)
    return names.renamed(state)


def free_names(table: Table, seat: Seat) -> list[str]:
    return [name for name in table.data.seating.names if not _is_taken(table.state, seat, name)]


def _is_taken(state: State, seat: Seat, name: str) -> bool:
    others = (other.name for other in state.seats if other is not seat)
    return name.casefold() in map(str.casefold, others)


def set_name(state: State, seat: Seat, typed: str) -> Card | None:
    name = " ".join(typed.split())
    if _is_taken(state, seat, name):
        return names.name_is_taken(name)
    seat.name = name
    return None


def people(table: Table) -> list[kit.Seat]:
    state = table.state
    return [
        kit.Seat(seat.number, seat.name, roles.role_to_keep(table, seat) if state.bosses else None)
        for seat in state.seats
    ]


def secret_votes(
    table: Table,
    voters: Sequence[Seat],
    choices: Sequence[Vote],
    stake: Callable[[Seat], Sequence[Line]],
) -> Flow[list[Vote]]:
    """The votes stay out of the state until all are in, so that nothing can show them."""
    votes = []
    for voter in voters:
        keys = table.rng.shuffled("ballots", choices)
        votes.append((yield from common.ballot(voter, keys, stake(voter))))
    return votes


def entrust_robot(table: Table, headline: str) -> Flow[Seat]:
    """It goes to whoever has least, unless the workers object."""
    state = table.state
    holder = min(state.living, key=lambda seat: (seat.robots, seat.coins))
    if len(state.living) > 1 and not holder_is_assumed(table):
        holder = state.seat((yield from common.who_holds_it(state, headline)))
    holder.robots += 1
    return holder


def holder_is_assumed(table: Table) -> bool:
    return len(table.state.living) > 1 and replies.OTHER_HOLDER.fact not in table.objections


def late_holder(table: Table) -> Seat | None:
    return next((seat for seat in table.state.workers if seat.robots and not seat.alive), None)


def pass_robot_on(table: Table, late: Seat) -> Move:
    heir = yield from entrust_robot(table, common.robot_of(late))
    late.robots -= 1
    return common.robot_passed_on(late, heir, assumed=holder_is_assumed(table))
