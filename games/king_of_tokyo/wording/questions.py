"""What the box asks a person about Tokyo and their power cards."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.king_of_tokyo.dice import CLAW, ENERGY, HEART
from games.king_of_tokyo.effects import EFFECTS
from games.king_of_tokyo.state import Monster, Table, card_name
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import about, name, picture, priced, tagged
from games.kit import (
    Ask,
    Choice,
    Deed,
    Field,
    Message,
    Numbers,
    Order,
    Pick,
    PickMany,
    Reply,
    say,
    say_n,
    with_short,
)

STAY: Reply[bool | None] = Reply(
    with_short(say("Stay in Tokyo"), say("I stay")), False, names.TOKYO
)
YIELD: Reply[bool | None] = Reply(say("Yield Tokyo"), True, names.LEAVING)
KNOCKED_OUT: Reply[bool | None] = Reply(say("I am knocked out"), None, names.OUT)
_LEAVE_THEM = say("Leave the dice")
_FACES = {ENERGY: say("Energy"), HEART: say("Heart"), CLAW: say("Claw")}
_TURNS = {ENERGY: say("Turn an energy"), HEART: say("Turn a heart"), CLAW: say("Turn a claw")}
_REROLLS = {
    ENERGY: say("Re-roll an energy"),
    HEART: say("Re-roll a heart"),
    CLAW: say("Re-roll a claw"),
}


def _owned(me: Monster, card: str) -> str:
    return about(me, say("Your {card}"), say("{name}'s {card}"), card=card)


def _yes_or_no(topic: str, me: Monster, card: str, line: str, yes: str, no: str) -> Ask[bool]:
    return Ask(
        topic=topic,
        headline=_owned(me, card),
        icon=names.CARDS,
        lines=[line],
        replies=[Reply(yes, True, "check"), Reply(no, False, "close")],
        why=[say("The card leaves this choice to its owner.")],
    )


def _faces(dice: str, symbols: Mapping[str, str], number: Message) -> list[Choice[str]]:
    faces = [Choice(symbols.get(f) or number.fill(number=f), f) for f in dict.fromkeys(dice)]
    return [Choice(_LEAVE_THEM, ""), *faces]


def which_monster(headline: str, monsters: Sequence[Monster]) -> Pick[int]:
    choices = [Choice(name(monster), monster.seat) for monster in monsters]
    return Pick(topic="monster", headline=headline, icon=names.MONSTER, choices=choices)


def hearts_on_tokens(me: Monster, token: str, most: int) -> Numbers:
    label = say("Tokens to cure, of {held}", held=getattr(me, token))
    return Numbers(
        topic="tokens",
        headline=say("Cure poison?") if token == "poison" else say("Cure shrinking?"),
        icon=names.DIAL_ICONS[token],
        lines=[say("Each token takes a heart. The other hearts heal.")],
        fields=[Field(label, 0, range(most + 1), key=token)],
    )


def will_heal(attacker: Monster, health: int) -> Deed:
    words = say("{name}'s hearts will take it to {health}♥.", name=attacker.name, health=health)
    return Deed(words, names.DIAL_ICONS["health"])


def jets_would_save(damage: int) -> Deed:
    return Deed(
        say("Stay and lose {damage}♥, or yield with Jets and lose none.", damage=damage),
        names.CARDS,
    )


def yield_tokyo(
    me: Monster,
    attacker: Monster,
    replies: Sequence[Reply[bool | None]],
    told: Mapping[str, Any],
    to_weigh: Sequence[Deed],
) -> Ask[bool | None]:
    """It tells the attacker's turn so far."""
    if not me.is_you:
        headline = say("{attacker} hits {name}", attacker=attacker.name, name=me.name)
    else:
        headline = say("{attacker} hits you", attacker=attacker.name)
    cue = about(me, say("Do you yield Tokyo?"), say("Does {name} yield Tokyo?"))
    return Ask(
        topic="yield",
        headline=headline,
        icon=names.CLAWS,
        lines=[*told["lines"], *to_weigh],
        replies=replies,
        cue=with_short(cue, say("Yield Tokyo?") if KNOCKED_OUT in replies else ""),
        why=[say("A monster in Tokyo may leave when claws wound it."), *told["why"]],
        undo=told["undo"],
        facts={"seat": me.seat, **told["facts"]},
    )


# Power cards.


def roll_again(dice: str, card: str, effect: str) -> Ask[bool]:
    return Ask(
        topic="roll again",
        headline=card,
        icon=names.CARDS,
        lines=[picture(dice), say("Use it for one more roll?")],
        replies=[Reply(say("Stop here"), False), Reply(say("Roll again"), True, names.DICE)],
        why=[effect],
    )


def reroll_threes(dice: str, card: str) -> Pick[int]:
    words = say_n("Re-roll {count} of the 3s", "Re-roll {count} of the 3s")
    rolls = [Choice(words.fill(count=n), n) for n in range(1, dice.count("3") + 1)]
    choices = [Choice(_LEAVE_THEM, 0), *rolls]
    return Pick(topic="threes", headline=card, picture=picture(dice), choices=choices)


def die_to_change(dice: str, changeable: str, card: str) -> Pick[str]:
    choices = _faces(changeable, _TURNS, say("Turn a {number}"))
    return Pick(topic="change", headline=card, picture=picture(dice), choices=choices)


def new_face(faces: str) -> Pick[str]:
    choices = [Choice(_FACES.get(face, face), face) for face in faces]
    return Pick(topic="new face", headline=say("To which face?"), icon=names.DICE, choices=choices)


def probe(me: Monster, rival: Monster, dice: str, card: str) -> Ask[bool]:
    offer = say("The box can re-roll one of {name}'s dice. If that gives a heart, you lose {card}.")
    short = say("The box can re-roll one. On a ♥, you lose this card.")
    return Ask(
        topic="probe",
        headline=tagged(card, rival.name) if me.is_you else _owned(me, card),
        icon=names.CARDS,
        lines=[picture(dice), with_short(offer.fill(name=rival.name, card=card), short)],
        replies=[Reply(say("Leave them"), False), Reply(say("Re-roll one"), True, names.DICE)],
        why=[say("These are {name}'s final dice.", name=rival.name), EFFECTS["psychic-probe"]],
        facts={"dice": dice},
    )


def die_to_probe(dice: str) -> Pick[str]:
    _, *faces = _faces(dice[::-1], _REROLLS, say("Re-roll a {number}"))
    return Pick(topic="probe die", headline=say("Which die?"), icon=names.DICE, choices=faces)


def freeze_time(me: Monster, card: str) -> Ask[bool]:
    line = say("Do you want another turn after this one, with 1 die fewer?")
    return _yes_or_no("freeze", me, card, line, say("I take it"), say("No"))


def camouflage(me: Monster, card: str, damage: int, *, rerolls_threes: bool) -> Numbers:
    roll = say_n(
        "Roll {count} die.\nEach heart saves 1♥.", "Roll {count} dice.\nEach heart saves 1♥."
    )
    return Numbers(
        topic="camouflage",
        headline=_owned(me, card),
        icon=names.CARDS,
        lines=[Order(roll.fill(count=damage), names.DICE)],
        notes=[say("You may re-roll 3s.")] if rerolls_threes else (),
        fields=[Field(say("Hearts rolled"), 0, range(damage + 1), key="hearts")],
        why=[EFFECTS["camouflage"]],
    )


def wings(me: Monster, card: str, damage: int, source: str) -> Ask[bool]:
    line = say("You would lose {damage}♥ from {source}. Pay 2⚡ to lose none this turn?")
    line = line.fill(source=source, damage=damage)
    return _yes_or_no("wings", me, card, line, say("Pay 2⚡"), say("Take the hit"))


def rapid_healing(me: Monster, card: str, cost: int) -> Ask[bool]:
    line = say("That hit is fatal. Pay {cost}⚡ to heal and stay in?", cost=cost)
    return _yes_or_no("survive", me, card, line, say("Pay {cost}⚡", cost=cost), say("Give up"))


def healing_ray(rival: Monster, card: str, most: int) -> Numbers:
    line = say("{name} has {health}♥ and {energy}⚡, and pays you 2⚡ a heart.")
    return Numbers(
        topic="healing ray",
        headline=card,
        icon=names.CARDS,
        lines=[line.fill(name=rival.name, health=rival.health, energy=rival.energy)],
        fields=[Field(say("Hearts to give"), 0, range(most + 1), key="hearts")],
    )


def sell(table: Table, me: Monster, card: str) -> PickMany[str]:
    faces = table.data.cards
    return PickMany(
        topic="sell",
        headline=_owned(me, card),
        icon=names.CARDS,
        lines=[say("Mark any cards to sell.")],
        choices=[Choice(priced(faces[each].name, faces[each].cost), each) for each in me.cards],
    )


def mimic(table: Table, me: Monster, cards: Sequence[str], *, may_keep: bool) -> Pick[str]:
    choices = [Choice(card_name(table, card), card, EFFECTS[card]) for card in cards]
    headline: str = say("Mimic which card?")
    if may_keep:
        now = say("It copies nothing.")
        if me.mimics:
            now = say("It copies {card}.", card=card_name(table, me.mimics))
        choices.insert(0, Choice(say("No change"), "", now))
        headline = tagged(say("Switch Mimic?"), "1⚡")
    return Pick(topic="mimic", headline=headline, icon=names.CARDS, choices=choices)
