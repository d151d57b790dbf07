"""What both modes do for the people at the table: names, ballots and red robots."""

from collections.abc import Callable, Sequence

from games import kit
from games.fully_automated.state import Seat, State, Table, Vote, votes_are_secret
from games.fully_automated.wording import boss, common, names, replies, roles
from games.kit import AtOnce, Flow, Line, Move, Secret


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


def people(table: Table) -> list[kit.Seat]:
    state = table.state
    if not (state.moderated or votes_are_secret(table)):
        return []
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
    keys = {voter.number: table.rng.shuffled("ballots", choices) for voter in voters}

    def ballot(number: int) -> Secret[Vote]:
        voter = table.state.seat(number)
        return common.ballot(voter, keys[number], stake(voter))

    return (yield from AtOnce(seats=[*keys], ask=ballot))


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
