"""What the players can check against the table, and correct. No secret role is here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from games.fully_automated import seats
from games.fully_automated.components import (
    AMOUNTS,
    CARD_JOB,
    LONGEST_NAME,
    OFFERS,
    RENT,
    Effect,
    Offer,
)
from games.fully_automated.outlook import MID_ROUND, is_the_last_round, still_building
from games.fully_automated.state import Automa, Pig, Seat, State, Table, last_round
from games.fully_automated.wording import hiring
from games.fully_automated.wording import status as wording
from games.fully_automated.wording.common import people, roll_call
from games.fully_automated.wording.status import LABELS, NOBODY
from games.kit import YES_OR_NO, Choice, Stat

STRIKE_COUNTS = "strike", "production", "night"
"""From the vote until payday."""
ON_THE_TABLE = "coins", "health", "robots", "blue", "job", "delegate", "treasurer", "stachanov"
"""What a piece shows or the players keep track of, by the first word of a stat's key."""


def status(table: Table) -> list[Stat]:
    state = table.state
    last = 99 if state.moderated else last_round(table)
    label = LABELS["month" if state.moderated else "round"]
    round_ = Stat.of(state, "round", label, range(1, max(last, state.round) + 1))
    stats = [
        *_workers(state),
        round_ if state.round else _derived("round", 0),
        _derived("red", state.red),
        *(_moderator(state) if state.moderated else _automa(table)),
        *(_name(table, seat) for seat in state.seats),
    ]
    return [*map(_by_its_kind, stats)]


def _by_its_kind(stat: Stat) -> Stat:
    kind = stat.key.split("_")[0]
    return stat._replace(icon=wording.ICONS.get(kind, ""), on_the_table=kind in ON_THE_TABLE)


def _derived(key: str, value: object) -> Stat:
    return Stat(key, key, value, scripts_only=True)


def _name(table: Table, seat: Seat) -> Stat:
    return Stat(
        f"name_{seat.number}",
        wording.seat_label("name", seat),
        seat.name,
        choices=[Choice(name, name) for name in seats.free_names(table, seat)],
        correct=partial(setattr, seat, "name"),
        longest_typed=LONGEST_NAME,
        name_of=seat.number,
    )


def _of_seat(seat: Seat, key: str, choices: range | Sequence[Choice[Any]]) -> Stat:
    stat = Stat.of(seat, key, wording.seat_label(key, seat), choices)
    return stat._replace(key=f"{key}_{seat.number}")


def _robots(state: State, seat: Seat) -> Stat:
    return _of_seat(seat, "robots", range(seat.robots + state.spare_robots + 1))


def _workers(state: State) -> Iterator[Stat]:
    if state.moderated and not state.bosses:
        return
    for seat in state.workers:
        if seat.alive and state.moderated:
            yield _job(state, seat)
        elif seat.alive:
            yield _of_seat(seat, "coins", range(max(100, seat.coins + 1)))
            yield _contract(seat)
        yield _of_seat(seat, "health", wording.HEALTH)
        yield _robots(state, seat)
        if state.phase in STRIKE_COUNTS and seat.alive:
            yield _of_seat(seat, "striking", YES_OR_NO)


def _automa(table: Table) -> Iterator[Stat]:
    state, automa = table.state, table.state.automa
    blue = Stat.of(automa, "robots", LABELS["blue"], range(state.blue + state.spare_robots + 1))
    yield blue._replace(key="blue")
    yield _derived("events_left", last_round(table) - state.round)
    yield Stat.of(automa, "active", LABELS["active"], people(state.seats))
    if table.options["thumbs"] != "now":
        yield Stat.of(automa, "ordered", LABELS["ordered"], range(len(state.seats) + 1))
    yield _pigs(automa)
    yield from _terms(table)


def _pigs(automa: Automa) -> Stat:
    """Saves hold corrections of this list. Players now correct the terms that follow from it."""
    effects = [pig.effect for pig in automa.pigs]

    def keep(kept: list[str]) -> None:
        automa.pigs = [pig for pig in automa.pigs if pig.effect in kept]

    ends = [Choice(it, [other for other in effects if other != it]) for it in effects]
    return Stat("pigs", LABELS["pigs"], effects, choices=ends, correct=keep, scripts_only=True)


def _terms(table: Table) -> Iterator[Stat]:
    automa = table.state.automa

    def put(effect: Effect, amount: int) -> None:
        """For as long as the pig that it replaces, or else for one round."""
        old = [pig for pig in automa.pigs if pig.effect == effect]
        longest = max(old, key=lambda pig: pig.rounds_left, default=Pig(effect, 0, 1))
        automa.pigs = [pig for pig in automa.pigs if pig.effect != effect]
        if amount:
            automa.pigs.append(replace(longest, amount=amount))

    def term(effect: Effect, value: int, allowed: range, usual: int = 0) -> Stat:
        choices = range(min(value, allowed.start), max(value + 1, allowed.stop))
        return Stat(effect, LABELS[effect], value, "", choices, lambda n: put(effect, n - usual))

    yield term("rent", automa.rent, range(RENT + AMOUNTS["rent"].stop), RENT)
    yield term("wages", automa.total("wages"), AMOUNTS["wages"])
    yield term("lockout", automa.total("lockout"), range(OFFERS + 1))
    yield _expansion(table)
    yield term("fine", automa.total("fine"), range(AMOUNTS["fine"].stop))
    banned = automa.bans_strikes
    yield Stat("ban", LABELS["ban"], banned, "", YES_OR_NO, lambda yes: put("ban", int(yes)))


def _expansion(table: Table) -> Stat:
    """An event that has built its last robot is left out."""
    state, building = table.state, still_building(table)

    def put(amount: int) -> None:
        next_round_only = Pig("expansion", 0, 1 + (state.phase in MID_ROUND))
        longest = max(building, key=lambda pig: pig.rounds_left, default=next_round_only)
        state.automa.pigs = [pig for pig in state.automa.pigs if pig.effect != "expansion"]
        if amount:
            state.automa.pigs.append(replace(longest, amount=amount))

    if is_the_last_round(table):
        return _derived("expansion", 0)
    robots = sum(pig.amount for pig in building)
    allowed = range(max(robots + 1, AMOUNTS["expansion"].stop))
    return Stat("expansion", LABELS["expansion"], robots, "", allowed, put)


def _contract(seat: Seat) -> Stat:
    def sign(terms: str) -> None:
        wage, _, permanent = terms.partition(" ")
        seat.contract = Offer(CARD_JOB, int(wage), bool(permanent)) if wage != "none" else None

    held, terms = seat.contract, "none"
    if held:
        terms = f"{held.wage} permanent" if held.permanent else str(held.wage)
    label = wording.seat_label("contract", seat)
    return Stat(f"contract_{seat.number}", label, terms, "", wording.CONTRACTS, sign)


def _moderator(state: State) -> Iterator[Stat]:
    yield _derived("blue", state.blue)
    if not state.bosses:
        return
    yield _derived("bosses", [boss.number for boss in state.bosses])
    for key in "delegate", "treasurer":
        office = Stat.of(state, key, LABELS[key], people(state.workers))
        yield office if office.value else _derived(key, 0)
    yield _stachanov(state)
    yield Stat.of(state, "must_build", LABELS["must_build"], [NOBODY, *people(state.bosses)])
    for seat in state.bosses:
        yield _robots(state, seat)


def _stachanov(state: State) -> Stat:
    """A reveal can be withdrawn here, but never made: that would test a secret."""

    def hide(_: object) -> None:
        for seat in state.seats:
            seat.revealed = False

    revealed = [seat for seat in state.seats if seat.revealed]
    if not revealed:
        return _derived("stachanov", [])
    numbers, names = [seat.number for seat in revealed], roll_call(revealed)
    return Stat("stachanov", LABELS["stachanov"], numbers, names, [wording.UNREVEALED], hide)


def _job(state: State, seat: Seat) -> Stat:
    def take(job: list[int]) -> None:
        seat.employer, seat.guard = job[0], bool(job[1])

    jobs = [Choice(hiring.job_name(state, job), list(job)) for job in state.jobs]
    label = wording.seat_label("job", seat)
    return Stat(f"job_{seat.number}", label, [seat.employer, seat.guard], "", jobs, take)
