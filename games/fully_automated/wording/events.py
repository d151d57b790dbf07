"""The card of a round's event."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.fully_automated.components import CONTRACT, LIGHTNING, OFFERS, EventFace
from games.fully_automated.state import Automa, Pig, Seat, Table, last_round, own_cards
from games.fully_automated.wording import common, icons
from games.fully_automated.wording.boss import blue_robots, threat
from games.fully_automated.wording.common import coins, robots, row
from games.fully_automated.wording.stand_in import named
from games.fully_automated.wording.upkeep import purse
from games.kit import Card, Cause, Deed, Line, Order, say, say_n, with_short


class Building(NamedTuple):
    """How many robots the boss got, for each reason."""

    for_thumbs: int
    for_the_symbol: int
    for_pigs: Sequence[tuple[Pig, int]]
    ran_out: bool


class Happening(NamedTuple):
    face: EventFace
    drawer: Seat
    coins_before: int
    was_stressed: bool
    losers: Sequence[Seat]
    """Who lost each red robot that the boss took back."""
    building: Building


def event(table: Table, happening: Happening, *, turns_a_contract: bool) -> Card:
    state, face, building = table.state, happening.face, happening.building
    lines = _effect(table, happening)
    if causes := _causes(building, state.round):
        lines.append(blue_robots(state, causes))
    if building.ran_out:
        lines.append(Deed(say("No more robot cards are left."), icons.ROBOT))
    lines = lines or [Deed(say("The box changes nothing."), "cards")]
    lines += threat(table)
    if turns_a_contract:
        lines.append(_turn_a_contract(state.automa.total("lockout")))
    place = (
        say("Event {number} of {last}") if own_cards(table) else say("Stand-in {number} of {last}")
    )
    short = say("{number} of {last}") if own_cards(table) else say("Stand-in")
    tag = with_short(place, short).fill(number=state.round, last=last_round(table))
    return Card(
        topic="event",
        headline=row(named(face.title), tag),
        icon="cards",
        lines=lines,
        why=_why(table, happening),
    )


def _effect(table: Table, happening: Happening) -> list[Line]:
    face = happening.face
    if face.effect in LIGHTNING:
        return _lightning(happening)
    if face.effect == "repossess":
        losses = Counter(seat.name for seat in happening.losers)
        orders: list[Line] = [_taken_back(name, count) for name, count in losses.items()]
        return orders or [Deed(say("The boss finds no red robot to take back."), icons.PIG)]
    terms = _new_terms(face, table.state.automa)
    return [Deed(terms, icons.JOB if face.effect in CONTRACT else icons.PIG)] if terms else []


def _lightning(happening: Happening) -> list[Line]:
    face, drawer = happening.face, happening.drawer

    def deed(words: str) -> Deed:
        return Deed(words, icons.LIGHTNING)

    name = drawer.name
    if face.effect == "stress" and happening.was_stressed:
        return [deed(say("{name} draws it, but is stressed already. It has no effect.", name=name))]
    if face.effect == "stress":
        stress = say("{name} draws it, and gets stressed.", name=name)
        return [deed(stress), common.gets_stressed(drawer)]
    if face.effect == "rest" and happening.was_stressed:
        return [deed(say("{name} draws it, and recovers.", name=name)), common.recovers(drawer)]
    if face.effect == "rest":
        return [deed(say("{name} draws it, but is well already.", name=name))]
    if not (change := drawer.coins - happening.coins_before):
        if face.amount:
            return [deed(say("{name} draws it, but has no coin to lose.", name=name))]
        return [deed(say("{name} draws it, and gains nothing.", name=name))]
    told = say("{name} draws it, and gains {coins}.")
    if change < 0:
        told = say("{name} draws it, and loses {coins}.")
    paid = deed(told.fill(name=name, coins=coins(abs(change))))
    return [paid, purse(drawer, happening.coins_before)]


def _taken_back(name: str, count: int) -> Order:
    both = {"name": name, "robots": robots(count)}
    return Order(
        say("{name}: give up {robots}\nto the boss, flipped from red to blue.", **both),
        icons.ROBOT,
        say("{name}: take back {robots}\nfrom the boss, red side up.", **both),
    )


def _new_terms(face: EventFace, automa: Automa) -> str:
    match face.effect:
        case "occasional":
            terms = say("An extra job is on offer this round, at a wage of\xa0{amount}.")
        case "permanent":
            terms = say("A permanent job is on offer, at a wage of\xa0{amount}.")
        case "wages" if face.amount < 0:
            terms = say("{when}, every wage is {coins} lower. Wages shown include that.")
        case "wages":
            terms = say("{when}, every wage is {coins} higher. Wages shown include that.")
        case "rent":
            terms = say("{when}, the rent is {rent}.")
        case "lockout" if face.amount == OFFERS:
            terms = say("{when}, the boss offers no jobs.")
        case "lockout":
            terms = say_n(
                "{when}, the boss withdraws its best job.",
                "{when}, the boss withdraws its best {count} jobs.",
            )
        case "ban":
            terms = say("{when}, nobody may strike.")
        case "expansion":
            return _expansion(face)
        case "fine" if automa.total("fine") == face.amount:
            terms = say("{when}, each striker is fined {coins}.")
        case "fine":
            terms = say("{when}, each striker is fined {coins} more.")
        case "layoffs":
            terms = say("Every permanent job ends.")
        case _:
            return ""
    later = say_n("This round and the next", "This round and {count} more", count=face.rounds - 1)
    return terms.fill(
        when=later if face.rounds > 1 else say("This round"),
        amount=face.amount,
        count=face.amount,
        coins=coins(abs(face.amount)),
        rent=coins(automa.rent),
    )


def _expansion(face: EventFace) -> str:
    now = face.amount + face.robot
    if face.rounds == 1:
        return say("The boss builds {robots} now.", robots=robots(now))
    words = with_short(
        say_n(
            "The boss builds {robots} now, and {each} next round.",
            "The boss builds {robots} now, and {each} in each of the next {count} rounds.",
        ),
        say_n(
            "The boss builds {now} now, and {each} next round.",
            "Boss builds {now} now, then {each} a round for {count} more rounds.",
        ),
    )
    return words.fill(robots=robots(now), now=now, each=face.amount, count=face.rounds - 1)


def source_of(pig: Pig) -> str:
    if pig.title:
        return named(pig.title)
    return say("event {number}", number=pig.drawn_in) if pig.drawn_in else say("an earlier event")


def _causes(building: Building, round_: int) -> list[Cause]:
    new = sum(count for pig, count in building.for_pigs if pig.drawn_in == round_)
    causes = [
        Cause(building.for_thumbs, say("for last round's thumbs")),
        Cause(building.for_the_symbol + new, say("for this event")),
        *(
            Cause(count, say("for {event}", event=source_of(pig)))
            for pig, count in building.for_pigs
            if pig.drawn_in != round_
        ),
    ]
    return [cause for cause in causes if cause.amount]


def _turn_a_contract(withdrawn: int) -> Order:
    turn: str = say("Turn a contract card.")
    if withdrawn:
        turn = say_n(
            "Turn a contract card.\nSkip its best offer.",
            "Turn a contract card.\nSkip its best {count} offers.",
            count=withdrawn,
        )
    return Order(turn, "cards", say("Put the contract card\nback on top."))


def _why(table: Table, happening: Happening) -> list[str]:
    face, name = happening.face, happening.drawer.name
    why: list[str] = [
        say("{name} reveals this event, and picks a job first.", name=name),
        say("The next event falls to the player on the right."),
    ]
    if face.effect in LIGHTNING:
        why.append(say("Lightning acts once, on whoever drew it. It never puts anyone out."))
    elif face.effect == "repossess":
        why.append(say("The boss takes each robot back from whoever has most."))
    elif face.effect == "fine":
        why.append(say("Fines add up. The box counts them with the rent."))
    if face.robot:
        why.append(say("The robot symbol makes the boss build at once."))
    if happening.building.for_pigs:
        why.append(say("An event that builds each round does so as each event is revealed."))
    if not own_cards(table):
        why.append(say("This card is a stand-in of our own, not one of the game's."))
    return why
