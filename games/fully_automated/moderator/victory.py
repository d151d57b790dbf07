"""Who has won a moderated game: what the box can tell, and what a player declares."""

from collections.abc import Sequence

from games.fully_automated.moderator import naming
from games.fully_automated.moderator.roles import offer_to_show
from games.fully_automated.state import Ending, Seat, Table, deal_of
from games.fully_automated.wording import victory as wording
from games.kit import Card, Move


def ending(table: Table) -> Ending | None:
    state = table.state
    if not state.living:
        return "all dead"
    if state.phase == "upkeep" and state.red >= state.red_needed:
        return "automation"
    out = sum(not boss.alive for boss in state.bosses)
    return "no bosses" if out == 2 else "monopoly" if out else None


def call(table: Table, how: Ending, winners: Sequence[Seat] = ()) -> Card:
    table.begin("scoring")
    table.state.phase = "over"
    if how == "monopoly":
        winners = [boss for boss in table.state.bosses if boss.alive]
    table.state.winners = [seat.number for seat in winners]
    return wording.result(table, how, winners)


def check_claims(table: Table) -> Move:
    if (settled := ending(table)) and settled != "monopoly":
        return call(table, settled)
    deal = deal_of(table)
    numbers = yield from naming.any_of(wording.who_declares(table))
    claimants = [*map(table.state.seat, numbers)]
    counted = (yield from wording.count_the_coins(table, claimants)) if claimants else []
    claims = list(zip(claimants, counted, strict=True))

    bourgeois = []
    for seat, coins in claims:
        rich = seat.role != "boss" and coins >= deal.bourgeois_target
        if rich and (yield from offer_to_show(seat, "bourgeois")):
            bourgeois.append(seat)
    if bourgeois:
        return call(table, "own business", bourgeois)

    bosses = [(seat, coins) for seat, coins in claims if seat.role == "boss"]
    most = max((coins for _, coins in bosses), default=0)
    if most >= deal.boss_target:
        return call(table, "fortune", [seat for seat, coins in bosses if coins == most])
    return wording.claims_fail(table, claims)
