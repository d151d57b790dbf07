"""The kinds of monster, and why an AI chose as it did."""

from collections.abc import Mapping, Sequence

from games.king_of_tokyo.dice import Reason
from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording.names import labelled, shown
from games.kit import Deed, Message, joined, listed, say, say_n

KINDS = {
    "human": say("Person"),
    "classic": say("Classic AI"),
    "veteran": say("Veteran AI"),
    "expert": say("Expert AI"),
}
_SEATS_OF = {
    "human": say_n("{count} human", "{count} human"),
    "classic": say_n("{count} classic", "{count} classic"),
    "veteran": say_n("{count} veteran", "{count} veteran"),
    "expert": say_n("{count} expert", "{count} expert"),
}


def line_up(seats: Sequence[str]) -> str:
    counts = [words.fill(count=n) for kind, words in _SEATS_OF.items() if (n := seats.count(kind))]
    return joined(", ", counts)


# The Golden Rule.

GOLDEN_RULES = {
    "G1": say("A purchase wins the game, so it buys with no throw."),
    "G2": say("It passes a card that would kill it, lose the game or do nothing."),
    "G3": say("Its dice win the game, so it stops rolling."),
    "G4": say("Its last rival is within one claw of a knock-out, so it keeps claws."),
    "G5": say("Yielding would hand the attacker its 20th point, so it stays."),
    "G6": say("It moves next, and holding Tokyo takes it to 20★, so it stays."),
    "G7": say("It pays to stay alive, and buys nothing once the game is won."),
    "G8": say("A rival is sure to win next turn, so it buys or sweeps to stop that."),
    "G9": say("A rival is sure to win next turn, so it rolls only to stop that."),
}
_GOLDEN_DEEDS = {
    "G1": say("{name} buys to win."),
    "G3": say("{name} stops on winning dice."),
    "G4": say("{name} goes for a knock-out."),
    "G5": say("{name} blocks a 20th point."),
    "G6": say("{name} holds on to win."),
    "G7": say("{name} plays safe."),
    "G8": say("{name} acts to stop a win."),
    "G9": say("{name} rolls to stop a win."),
}


def golden_deed(me: Monster, rule: str) -> Deed | None:
    """A card that it passes is no deed. Why names that card."""
    deed = _GOLDEN_DEEDS.get(rule)
    return Deed(deed.fill(name=me.name), "lightbulb") if deed else None


def golden_reason(rule: str) -> str:
    return labelled(say("Golden Rule"), GOLDEN_RULES[rule])


# The classic AI.

SWEEP_RULE = say("It sweeps if it can afford each card, takes none, and has 5⚡ or more.")
# Translators: these are listed after "It kept" or "It re-rolled".
_DICE_THAT: dict[Reason, Message] = {
    "energy": say("energy"),
    "heals": say("hearts that heal"),
    "attacks": say("claws"),
    "set": say("a set"),
    "pair": say("its best pair"),
    "card": say("dice that a card pays for"),
    "wins": say("winning dice"),
    "no wound": say("spare hearts"),
    "in tokyo": say("hearts (useless in Tokyo)"),
    "weak": say("claws (it is below 4♥)"),
    "no target": say("claws with no target"),
    "single": say("lone numbers"),
    "lower pair": say("a lower pair"),
    "no free die": say("a pair with no die to join it"),
    "stops": say("dice that may stop the win"),
    "no help": say("dice that cannot stop the win"),
    "wanted": say("energy for a card"),
    "sated": say("energy it does not need"),
    "healthy": say("hearts it does not need"),
    "kill": say("claws for a knock-out"),
    "wary": say("claws (too hurt for Tokyo)"),
    "run": say("numbers to build on"),
    "too few": say("numbers too few to build on"),
}


def dice_reasons(verdicts: Mapping[Reason, bool]) -> list[str]:
    """One sentence for all that it kept, and one for all that it did not."""
    lines: list[str] = []
    for kept, words in (True, say("It kept {dice}.")), (False, say("It re-rolled {dice}.")):
        if dice := [_DICE_THAT[reason] for reason, was in verdicts.items() if was == kept]:
            lines.append(words.fill(dice=listed(dice)))
    return lines


def yield_rule(me: Monster, health: int, face: str) -> str:
    if not face:
        words = say("{name} at {health}♥: it yields at 3♥ or less, and stays at 8♥ or more.")
    elif health == 4:
        words = say("{name} at {health}♥ throws {face}: only a claw stays.")
    else:
        words = say("{name} at {health}♥ throws {face}: a symbol yields.")
    return words.fill(name=me.name, health=max(0, health), face=shown(face))


def starting_card(faces: str) -> str:
    return say("A throw starts it at card {number}.", number=faces[-1])


def buy_roll(card: str, face: str, *, bought: bool) -> str:
    if bought:
        return say("{card}: it throws {face} and buys.", card=card, face=shown(face))
    return say("{card}: it throws {face} and passes.", card=card, face=shown(face))


def passes(card: str) -> str:
    return say("{card} would harm it or do nothing, so it passes.", card=card)


def affords_nothing(me: Monster) -> str:
    return say("With {energy}⚡ it can afford no face-up card.", energy=me.energy)


# The veteran.

SWEEP_WEIGHED = say("No card is worth its price, and it has energy to spare.")


def yield_limit(me: Monster, health: int, limit: int, attackers: int) -> str:
    values = {"name": me.name, "health": max(0, health), "limit": limit}
    if not attackers:
        return say("{name} at {health}♥ moves next, so it yields at {limit}♥ or less.", **values)
    return say_n(
        "{name} at {health}♥ has {count} rival to wait for, so it yields at {limit}♥ or less.",
        "{name} at {health}♥ has {count} rivals to wait for, so it yields at {limit}♥ or less.",
        count=attackers,
        **values,
    )


def priced(card: str, worth: int, price: int) -> str:
    words = say("{card}: it would pay {worth}⚡, and the price is {price}⚡.")
    return words.fill(card=card, worth=max(0, worth), price=price)


# The expert.


def _percent(chance: float) -> int:
    return round(100 * chance)


SEARCHED = say("It kept the dice that rate best for a win.")


def searched(thrown: str, chance: float, stopping: float) -> str:
    if not thrown:
        return say("It stops: no re-roll beats {rating}%.", rating=_percent(chance))
    return say(
        "Re-rolling {dice} rates {rating}%, and stopping {stopping}%.",
        dice=shown(thrown),
        rating=_percent(chance),
        stopping=_percent(stopping),
    )


def weighed_yield(me: Monster, staying: float, leaving: float) -> str:
    return say(
        "{name} rates staying {staying}% and yielding {leaving}%.",
        name=me.name,
        staying=_percent(staying),
        leaving=_percent(leaving),
    )


def weighed_sweep(sweeping: float, saving: float) -> str:
    return say(
        "It rates a sweep {sweeping}% and saving {saving}%.",
        sweeping=_percent(sweeping),
        saving=_percent(saving),
    )


def weighed_card(card: str, buying: float, saving: float) -> str:
    return say(
        "{card} rates {buying}%, and saving {saving}%.",
        card=card,
        buying=_percent(buying),
        saving=_percent(saving),
    )
