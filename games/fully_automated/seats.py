"""What both modes do for the people at the table: names, ballots and red robots."""

from collections.abc import Callable, Sequence

from games.fully_automated.state import Seat, Table, Vote
from games.fully_automated.wording import common
from games.kit import Flow, Move


def rename(table: Table) -> Move:
    seat = yield from common.whose_name(table)
    taken = {other.name for other in table.state.seats if other is not seat}
    free = [name for name in table.data.seating.names if name not in taken]
    seat.name = yield from common.which_name(seat, free)
    return common.renamed(table)


def secret_votes(
    table: Table, voters: Sequence[Seat], choices: Sequence[Vote], stake: Callable[[Seat], str]
) -> Flow[list[Vote]]:
    """The votes stay out of the state until all are in, so that nothing can show them."""
    votes = []
    for voter in voters:
        keys = table.rng.shuffled("ballots", choices)
        votes.append((yield from common.ballot(voter, keys, stake(voter))))
    return votes


def entrust_robot(table: Table, headline: str) -> Flow[Seat]:
    living = table.state.living
    holder = min(living, key=lambda seat: (seat.robots, seat.coins))
    if len(living) > 1:
        holder = yield from common.who_holds_it(table, headline, holder)
    holder.robots += 1
    return holder


def late_holder(table: Table) -> Seat | None:
    return next((seat for seat in table.state.workers if seat.robots and not seat.alive), None)


def pass_robot_on(table: Table, late: Seat) -> Move:
    heir = yield from entrust_robot(table, common.robot_of(late))
    late.robots -= 1
    return common.robot_passed_on(table, late, heir)
