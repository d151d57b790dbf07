"""Event cards: the box's stand-ins, and a real one as its owner describes it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.fully_automated import outlook
from games.fully_automated.components import (
    AMOUNTS,
    CONTRACT,
    LASTING,
    LIGHTNING,
    OFFERS,
    ROUNDS,
    Effect,
    EventFace,
)
from games.fully_automated.state import Seat, Table, last_round, own_cards
from games.fully_automated.wording.common import LAST_CHANCE, coins, in_phase
from games.fully_automated.wording.stand_in import named
from games.kit import Account, Card, Choice, Field, Flow, Numbers, Phrase, Pick, moved, say, say_n

_FOR_THE_DRAWER = say("Lightning: for the drawer.")
_EFFECTS: list[Choice[Effect]] = [
    Choice(say("Robot, or other"), "nothing", say("Enter any other effect with Correct a value.")),
    Choice(say("Gain or lose coins"), "coins", _FOR_THE_DRAWER),
    Choice(say("Become stressed"), "stress", _FOR_THE_DRAWER),
    Choice(say("Recover"), "rest", _FOR_THE_DRAWER),
    Choice(say("Occasional job"), "occasional", say("A contract for this round.")),
    Choice(say("Permanent job"), "permanent", say("Infinity: a contract to keep.")),
    Choice(say("Wages change"), "wages", say("Pig: for everyone.")),
    Choice(say("Rent changes"), "rent", say("Pig: for everyone.")),
    Choice(say("Fewer offers"), "lockout", say("Pig: the best paid go.")),
    Choice(say("No strikes"), "ban", say("Pig: everyone must work.")),
    Choice(say("Layoffs"), "layoffs", say("Pig: permanent contracts end.")),
    Choice(say("Robots taken back"), "repossess", say("Pig: red robots turn blue.")),
    Choice(say("Robots each round"), "expansion", say("Pig: from this round on.")),
    Choice(say("Strikers are fined"), "fine", say("Pig: fists and thumbs alike.")),
]
_AMOUNT_LABELS = {
    "occasional": say("Wage"),
    "permanent": say("Wage"),
    "lockout": say("Offers lost"),
    "repossess": say("Robots"),
    "expansion": say("Robots"),
    "fine": say("Coins"),
}

_FLIP_BACK = say("{name} flips the token back.")
_STRESSED = Phrase(order=say("{name} is stressed: flip the token."), undo=_FLIP_BACK)
_RECOVERS = Phrase(order=say("{name} recovers: flip the token."), undo=_FLIP_BACK)
_REPOSSESSED = Phrase(
    order=say_n(
        "{name}: flip {count} red robot to blue, for the boss.",
        "{name}: flip {count} red robots to blue, for the boss.",
    ),
    undo=say_n(
        "{name} takes {count} robot back, red side up.",
        "{name} takes {count} robots back, red side up.",
    ),
)
_BUILT = Phrase(
    order=say_n("Add {count} new blue robot.", "Add {count} new blue robots."),
    undo=say_n("Return {count} blue robot.", "Return {count} blue robots."),
)
_TURN_A_CONTRACT = Phrase(
    order=say("Turn a contract card."), undo=say("Put the contract card back on top.")
)
_SKIP = Phrase(order=say_n("Skip its best offer.", "Skip its best {count} offers."))


class Before(NamedTuple):
    coins: int
    stressed: bool
    blue: int


def tell_the_event(drawer: Seat) -> Flow[EventFace]:
    why = [say("Draw the top card of your own event deck, and pick the nearest effect.")]
    effect = yield from Pick(
        topic="own event",
        headline=say("{name} draws an event", name=drawer.name),
        choices=_EFFECTS,
        why=why,
        undo=[say("If you drew an event, put it back on top.")],
    )
    fields = []
    if effect in AMOUNTS:
        label = _AMOUNT_LABELS.get(effect, say("Change by"))
        fields.append(Field(label, 1, AMOUNTS[effect], key="amount"))
    if effect in LASTING:
        fields.append(Field(say("For rounds"), 1, ROUNDS, key="rounds"))
    robot = int(effect == "nothing")
    fields.append(Field(say("Robot symbol"), robot, range(2), [say("No"), say("Yes")], key="robot"))
    title = next(choice.label for choice in _EFFECTS if choice.value == effect)
    numbers = yield from Numbers(topic="own details", headline=title, fields=fields, why=why)
    told = {field.key: number for field, number in zip(fields, numbers, strict=True)}
    title = say("Your event") if effect == "nothing" else title
    return EventFace(
        title, effect, told.get("amount", 0), told.get("rounds", 1), bool(told["robot"])
    )


def _lightning(face: EventFace, drawer: Seat, before: Before) -> Phrase:
    name = drawer.name
    if face.effect == "stress":
        phrase = Phrase(note=say("{name} stays stressed.")) if before.stressed else _STRESSED
    elif face.effect == "rest":
        phrase = _RECOVERS if before.stressed else Phrase(note=say("{name} is already well."))
    elif drawer.coins != before.coins:
        return Phrase(
            order=moved(say("{name}'s coins", name=name), before.coins, drawer.coins),
            undo=say("{name} goes back to {coins}.", name=name, coins=coins(before.coins)),
        )
    elif face.amount:
        phrase = Phrase(note=say("{name} has no coin to lose."))
    else:
        phrase = Phrase(note=say("{name} gains nothing."))
    return phrase.fill(name=name)


def _new_terms(table: Table, face: EventFace) -> str:
    match face.effect:
        case "occasional":
            terms = say("An extra job is on offer: wage\xa0{amount}.")
        case "permanent":
            terms = say("A permanent job is on offer: wage\xa0{amount}.")
        case "wages":
            terms = say_n("Wages {amount:+} this round.", "Wages {amount:+} for {count}\xa0rounds.")
        case "rent":
            terms = say_n("Rent is {rent} this round.", "Rent is {rent} for {count}\xa0rounds.")
        case "lockout" if face.amount == OFFERS:
            terms = say_n("No offers this round.", "No offers for {count}\xa0rounds.")
        case "lockout":
            terms = say_n(
                "Jobs: {amount} fewer this round.", "Jobs: {amount} fewer for {count}\xa0rounds."
            )
        case "ban":
            terms = say_n("No strikes this round.", "No strikes for {count}\xa0rounds.")
        case "expansion":
            terms = say_n(
                "{amount} more blue this round.", "Each of {count} rounds: +{amount} blue."
            )
        case "fine":
            terms = say_n(
                "Strike fine +{amount}¢ this round.", "Strike fine +{amount}¢, {count} rounds."
            )
        case "layoffs":
            terms = say("Permanent contracts end.")
        case _:
            return ""
    return terms.fill(amount=face.amount, count=face.rounds, rent=table.state.automa.rent)


def _why(table: Table, face: EventFace, drawer: Seat, ordered: int) -> list[str]:
    why: list[str] = [
        say(
            "{name} reveals this event. The next falls to the player on the right.",
            name=drawer.name,
        )
    ]
    if face.effect in LIGHTNING:
        why.append(
            say("Lightning acts once, on whoever drew it. It makes no debt, and never kills.")
        )
    elif face.effect in CONTRACT:
        why.append(say("Its contract joins this round's offers. Whoever drew it picks first."))
    elif face.effect == "repossess":
        taking = say_n(
            "A pig event: the boss takes back {count} red robot, from whoever has most.",
            "A pig event: the boss takes back up to {count} red robots, from whoever has most.",
        )
        why.append(taking.fill(count=face.amount))
    elif face.effect != "nothing":
        why.append(say("A pig event changes how the boss behaves."))
    if face.robot:
        why.append(say("The robot symbol makes the boss build at once."))
    if expanding := table.state.automa.total("expansion"):
        growth = say_n(
            "While it expands, the boss builds {count} more robot with every event.",
            "While it expands, the boss builds {count} more robots with every event.",
        )
        why.append(growth.fill(count=expanding))
    if ordered:
        thumbs = say_n(
            "Last round's thumbs ordered {count} robot.",
            "Last round's thumbs ordered {count} robots.",
        )
        why.append(thumbs.fill(count=ordered))
    if not own_cards(table):
        why.append(say("This card is a stand-in of our own, not one of the game's."))
    return why


def event(
    table: Table,
    face: EventFace,
    drawer: Seat,
    before: Before,
    ordered: int,
    losers: Sequence[Seat],
) -> Card:
    state, real, account = table.state, own_cards(table), Account()
    if face.effect in LIGHTNING:
        account.tell(_lightning(face, drawer, before))
    elif face.effect == "repossess" and not losers:
        account.notes.append(say("No red robot to take back."))
    else:
        account.tell(Phrase(note=_new_terms(table, face)))
    for name, count in Counter(seat.name for seat in losers).items():
        account.tell(_REPOSSESSED, name=name, count=count)
    if built := state.blue - before.blue - len(losers):
        account.tell(_BUILT, count=built)
    elif face.robot or ordered or state.automa.total("expansion"):
        account.notes.append(say("No robot card is left."))
    if built or losers:
        account.notes.append(moved(say("Boss: blue robots"), before.blue, state.blue))
    if not (account.orders or account.notes):
        account.notes.append(say("The box changes nothing."))

    withdrawn = state.automa.total("lockout")
    if real and withdrawn < OFFERS and not outlook.is_lost(table):
        account.tell(_TURN_A_CONTRACT)
        if withdrawn:
            account.tell(_SKIP, count=withdrawn)
    place = say("Event {number} of {last}") if real else say("Stand-in event {number} of {last}")
    account.notes.append(place.fill(number=state.round, last=last_round(table)))
    account.why = _why(table, face, drawer, ordered)
    parts = account.parts()
    if outlook.must_seize(table):
        parts["cue"] = LAST_CHANCE
    elif withdrawn >= OFFERS and not (state.automa.extra_offer or outlook.is_lost(table)):
        parts["cue"] = say("No job to pick")
    return in_phase(table, topic="event", headline=named(face.title), **parts)
