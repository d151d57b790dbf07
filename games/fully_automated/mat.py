"""The table view, and the cards that are left. No secret role is here."""

from collections.abc import Iterator

from games.fully_automated.components import OFFERS
from games.fully_automated.outlook import MID_ROUND, rounds_to_come, still_building
from games.fully_automated.state import Automa, Pig, State, Table, last_round, own_cards
from games.fully_automated.wording import icons, roles
from games.fully_automated.wording.boss import threat
from games.fully_automated.wording.common import coins, robots, roll_call, row
from games.fully_automated.wording.events import source_of
from games.fully_automated.wording.hiring import payroll
from games.fully_automated.wording.stand_in import named
from games.kit import Belief, Gauge, Mat, TableLine, joined, say, say_n


def table_view(table: Table) -> list[TableLine]:
    return [*(_moderated(table.state) if table.state.moderated else _against_the_boss(table))]


def _against_the_boss(table: Table) -> Iterator[TableLine]:
    state, automa, goal = table.state, table.state.automa, table.state.red_needed
    yield Mat(
        "",
        [
            Gauge(say("Round"), state.round, out_of=last_round(table)),
            Gauge(say("Blue"), state.blue, out_of=goal),
            Gauge(say("Red"), state.red, out_of=goal),
            Gauge(say("Rent"), automa.rent),
        ],
    )
    yield Mat(say("Coins"), [Gauge(seat.name, seat.coins) for seat in state.living])
    yield from _terms(automa)
    yield from (_growth(table, pig) for pig in still_building(table))
    if state.phase in MID_ROUND:
        yield from (Belief(deed.words, deed.icon) for deed in threat(table))
    yield from _workers(state)
    employed = [seat for seat in state.living if seat.contract]
    if employed and state.phase in MID_ROUND:
        wages = [joined("\xa0", [s.name, str(automa.pay_for(s.contract))]) for s in employed]
        yield Belief(say("Wages: {wages}.", wages=joined(", ", wages)), icons.JOB)
    if settled := [seat for seat in employed if seat.contract and seat.contract.permanent]:
        yield Belief(say("Permanent job: {names}.", names=roll_call(settled)), icons.JOB)


def _terms(automa: Automa) -> Iterator[Belief]:
    if automa.bans_strikes:
        yield Belief(say("Strikes are banned."), icons.PIG)
    if fine := automa.total("fine"):
        yield Belief(say("Strikers pay {coins}.", coins=coins(fine)), icons.PIG)
    if change := automa.total("wages"):
        yield Belief(say("Wages change by {change:+}.", change=change), icons.PIG)
    if lost := min(automa.total("lockout"), OFFERS):
        yield Belief(say("Jobs withdrawn: {count}.", count=lost), icons.PIG)


def _growth(table: Table, pig: Pig) -> Belief:
    to_come = rounds_to_come(table, pig)
    words = say_n(
        "For {event}, {robots} next round.",
        "For {event}, {robots} in each of the next {count} rounds.",
    )
    filled = words.fill(event=source_of(pig), robots=robots(pig.amount), count=to_come)
    return Belief(filled, icons.ROBOT)


def _workers(state: State) -> Iterator[Belief]:
    living = state.living
    if holders := [joined("\xa0", [seat.name, str(seat.robots)]) for seat in living if seat.robots]:
        yield Belief(say("Red: {holders}.", holders=joined(", ", holders)), icons.ROBOT)
    groups = [
        (say("Stressed: {names}."), icons.STRESSED, [s for s in living if s.health == "stressed"]),
        (say("On strike: {names}."), icons.STRIKE, [seat for seat in living if seat.striking]),
        (say("Out: {names}."), icons.OUT, [seat for seat in state.seats if not seat.alive]),
    ]
    for words, icon, seats in groups:
        if seats:
            yield Belief(words.fill(names=roll_call(seats)), icon)


def _moderated(state: State) -> Iterator[TableLine]:
    if not state.bosses:
        yield Belief(say("The roles are not dealt yet."), icons.SECRET)
        return
    blue = [Gauge(say("{name}'s blue", name=boss.name), boss.robots) for boss in state.bosses]
    yield Mat(say("Robots"), [*blue, Gauge(say("Red"), state.red, out_of=state.red_needed)])
    yield from (Belief(payroll(state, boss), icons.JOB) for boss in state.bosses)
    yield from _workers(state)
    if state.must_build:
        yield Belief(say("{name} must build.", name=state.seat(state.must_build).name), icons.ROBOT)
    if state.delegate:
        yield Belief(say("Delegate {name}", name=state.seat(state.delegate).name), icons.STRIKE)
    if state.treasurer:
        yield Belief(say("Treasurer {name}", name=state.seat(state.treasurer).name), icons.FUND)
    for seat in state.living:
        if seat.revealed:
            yield Belief(say("Stachanov {name}", name=seat.name), icons.WORKER)


def cards_left(table: Table) -> list[str]:
    state, decks = table.state, table.data.decks
    supply = row(say("Robots in the supply"), str(state.spare_robots))
    if state.moderated:
        return [supply, roles.in_play(table)]
    if own_cards(table):
        return [supply, row(say("Your own events"), str(last_round(table) - state.round))]

    events = sorted(
        (decks.events[card] for card in state.automa.events.pile), key=lambda e: e.title
    )
    wages = [
        sorted((offer.wage for offer in decks.contracts[card].offers), reverse=True)
        for card in state.automa.contracts.pile
    ]
    return [
        supply,
        row(say("Stand-in events"), str(len(events))),
        *(
            row(named(event.title), say("builds a robot")) if event.robot else named(event.title)
            for event in events
        ),
        row(say("Stand-in contracts"), str(len(wages))),
        *(
            say("Wages {wages}", wages=joined(", ", map(str, card)))
            for card in sorted(wages, reverse=True)
        ),
    ]
