"""Dealing the secret roles, and the only ways in which one is ever shown."""

from games.fully_automated.components import ROLES, Role
from games.fully_automated.state import Seat, Table, deal_of
from games.fully_automated.wording import roles as wording
from games.kit import AtOnce, Card, Flow, Look, Move, Secret


def set_up(table: Table) -> Card:
    table.state.phase = "setup"
    return wording.set_up(table)


def deal(table: Table) -> Move:
    state = table.state
    counts = {role: deal_of(table).roles.get(role, 0) for role in ROLES}
    cards = table.rng.shuffled("roles", [role for role in ROLES for _ in range(counts[role])])
    hands = list(zip(state.seats, cards, strict=True))

    on_paper = yield from wording.screen_or_paper(table)
    if not (on_paper and (yield from wording.role_slips(table, hands))):
        yield from AtOnce(
            seats=[seat.number for seat in state.seats],
            ask=lambda number: wording.role_card(table, *hands[number - 1]),
        )

    for seat, role in hands:
        seat.role = role
    state.phase = "deal"
    table.trace("deal", roles=counts)
    return wording.starting_coins(table)


def offer_to_show(seat: Seat, role: Role) -> Secret[bool]:
    """Only its holder can show a role, and from outside a refusal looks like not having it."""
    return wording.offer_to_show(seat, role, is_theirs=seat.role == role)


def reveal_stachanov(table: Table) -> Move:
    hidden = [seat for seat in table.state.living if not seat.revealed]
    seat = table.state.seat((yield from wording.who_reveals(hidden))) if hidden else None
    if not (seat and (yield from offer_to_show(seat, "stachanov"))):
        return wording.nothing_revealed()
    seat.revealed = True
    return wording.stachanov_revealed(seat)


def looks(table: Table) -> list[Look]:
    if not table.state.bosses:
        return []
    if table.state.phase == "over":
        return [Look(wording.ALL_ROLES, _list_roles)]
    return [Look(wording.MY_ROLE, _recheck)]


def _recheck(table: Table) -> Flow[None]:
    seat = table.state.seat((yield from wording.who_is_looking(table)))
    yield from wording.role_card(table, seat, seat.role)


def _list_roles(table: Table) -> Flow[None]:
    yield from wording.all_roles(table)
