"""The deeds and orders of a turn, and the sources that move a dial."""

from collections.abc import Sequence

from games.king_of_tokyo.dice import CLAW, ENERGY, HEART, Rolled
from games.king_of_tokyo.state import Monster, Place
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import about, labelled, shown
from games.kit import Deed, Order, joined, listed, say, with_short

# Translators: these follow "from" or "for", as in "+3 from dice" and "-2 for a sweep".
DICE, SWEEP = with_short(say("dice"), say("rolled")), with_short(say("a sweep"), say("sweep"))
HEARTS, CLAWS, POISON, TOKYO = say("hearts"), say("claws"), say("poison"), say("Tokyo")
SPLASH, SALE, PURCHASE = say("fire"), say("selling"), say("shopping")
RESHUFFLED = say("The deck ran out, so the discards were shuffled.")
HIDDEN_CARD = say("The deck's top card")
_A_FACE = {
    "1": say("a 1"),
    "2": say("a 2"),
    "3": say("a 3"),
    ENERGY: say("an energy"),
    HEART: say("a heart"),
    CLAW: say("a claw"),
}


# Dice.


def rolled(number: int, dice: str) -> str:
    return say("Roll {number}: {dice}", number=number, dice=shown(dice))


def threw(card: str, dice: str) -> str:
    return labelled(card, shown(dice))


def reported(me: Monster, dice: Rolled) -> Deed:
    values = dice._asdict() | {"claws": names.claws(dice.claws)}
    yours = say("You rolled {claws}, {energy}⚡, {hearts}♥ and {points}★.")
    theirs = say("{name} rolled {claws}, {energy}⚡, {hearts}♥ and {points}★.")
    short = say("{claws}, {energy}⚡, {hearts}♥, {points}★", **values)
    return Deed(with_short(about(me, yours, theirs, **values), short), names.DICE)


def adds_claws(card: str, count: int) -> Deed:
    return Deed(say("{card} adds {claws}.", card=card, claws=names.claws(count)), names.CLAWS)


def turns_die(me: Monster, card: str, old: str, new: str) -> Deed:
    yours = say("Your {card} turns {old} into {new}.")
    theirs = say("{name}'s {card} turns {old} into {new}.")
    words = about(me, yours, theirs, card=card, old=_A_FACE[old], new=_A_FACE[new])
    return Deed(words, names.CARDS)


def dice_up_to(top_health: int) -> str:
    """The source of healing that some of the hearts were too many for."""
    return with_short(say("dice (up to {top}♥)"), say("rolled (up to {top}♥)")).fill(top=top_health)


def idle_hearts(me: Monster) -> Deed:
    if me.in_tokyo:
        words = with_short(say("Hearts do not heal in Tokyo."), say("No healing in Tokyo."))
    else:
        words = about(me, say("You are at full health."), say("{name} is at full health."))
    return Deed(words, names.DIAL_ICONS["health"])


def loses_health(me: Monster, damage: int) -> Order:
    """For a person who keeps their own dial."""
    lose = about(me, say("You lose {damage}♥."), say("{name} loses {damage}♥."), damage=damage)
    back = say("Take back {damage} health."), say("{name}: take back {damage}♥.")
    return Order(lose, names.DIAL_ICONS["health"], about(me, *back, damage=damage))


# Tokyo.


def back_to(me: Monster, place: Place) -> str:
    words = {
        "outside": (say("Move back out of Tokyo."), say("Take {name} back out of Tokyo.")),
        "city": (say("Move back into Tokyo City."), say("Put {name} back in Tokyo City.")),
        "bay": (say("Move back into Tokyo Bay."), say("Put {name} back in Tokyo Bay.")),
    }
    return about(me, *words[place])


def moves(me: Monster, place: Place) -> Order:
    """Told while it still stands in its old place."""
    words = {
        "outside": (say("Move out of Tokyo."), say("Take {name} out of Tokyo.")),
        "city": (say("Move into Tokyo."), say("Put {name} in Tokyo.")),
        "bay": (say("Move into Tokyo Bay."), say("Put {name} in Tokyo Bay.")),
    }
    icon = names.LEAVING if place == "outside" else names.TOKYO
    return Order(about(me, *words[place]), icon, back_to(me, me.place))


def enters(me: Monster, place: Place) -> Order:
    """With the reason, which no yield has given."""
    order = moves(me, place)
    return order._replace(words=joined("\n", [order.words, say("Nobody holds it.")]))


def has_enough_points(me: Monster) -> Deed:
    yours = say("With 20★, you win if you are alive when this turn ends.")
    theirs = say("With 20★, {name} wins if still alive when this turn ends.")
    return Deed(with_short(about(me, yours, theirs), say("20★ wins as the turn ends.")), "trophy")


def yields(me: Monster) -> Order:
    order = moves(me, "outside")
    if me.is_person:
        return order
    full = say("Take {name} out of Tokyo.\nIt yields.", name=me.name)
    return order._replace(
        words=with_short(full, say("Take {name} out.\nIt yields Tokyo.", name=me.name))
    )


def takes_over(me: Monster, yielder: Monster) -> Order:
    """One order for both monsters."""
    enters = moves(me, yielder.place)
    leaves = about(yielder, say("Take your monster out."), say("{name} yields: take it out."))
    undo = joined(" ", [enters.undo, back_to(yielder, yielder.place)])
    return Order(joined("\n", [enters.words, leaves]), enters.icon, undo)


def stays(me: Monster) -> Deed:
    return Deed(say("{name} stays in Tokyo.", name=me.name), names.TOKYO)


BAY_CLOSES = Deed(say("Tokyo Bay closes, as only four monsters are left."), names.TOKYO)


def is_out(me: Monster) -> Order:
    yours = say("Remove your monster.\nYou are knocked out.")
    theirs = say("Remove {name}.\nIt is knocked out.")
    back = about(me, say("Bring your monster back."), say("Bring {name} back."))
    return Order(
        about(me, yours, theirs), names.OUT, back_to(me, me.place) if me.in_tokyo else back
    )


# Power cards.


def buys(me: Monster, card: str, price: int, effect: str = "") -> Deed:
    """The effect is in the same deed, so that it is never read without the card's name."""
    yours, theirs = say("You buy {card} for {price}⚡."), say("{name} buys {card} for {price}⚡.")
    short = about(me, say("You buy {card}."), say("{name} buys {card}."), card=card)
    words = with_short(about(me, yours, theirs, card=card, price=price), short)
    return Deed(joined(" ", [words, effect]) if effect else words, names.MARKET)


def to_be_applied(effect: str) -> str:
    """The dials' moves follow, and must not be made twice."""
    return joined(" ", [effect, say("Wait: the dials follow.")])


def how_to_use(card: str, how: str) -> Deed:
    return Deed(labelled(card, how), "information")


def returns(card: str, seller: Monster | None, *, was_face_up: bool) -> str:
    if seller:
        yours, theirs = say("{card} returns to you."), say("{card} returns to {name}.")
        return about(seller, yours, theirs, card=card)
    if was_face_up:
        return say("The box puts {card} back on sale.", card=card)
    return say("{card} returns to the deck.", card=card)


SWEPT_CARDS_RETURN = say("The box puts the swept cards back on sale.")


def takes_real_card(me: Monster, card: str, *, is_kept: bool) -> Order:
    words = about(me, say("Take {card}."), say("Give {card} to {name}."), card=card)
    undo = say("Put {card} back where it was, and any new card on the deck.", card=card)
    return Order(words if is_kept else say("Discard {card}.", card=card), names.CARDS, undo)


def sells(me: Monster, card: str) -> Deed:
    words = about(me, say("You sell {card}."), say("{name} sells {card}."), card=card)
    return Deed(words, names.MARKET)


def sweeps(me: Monster) -> Deed:
    words = about(me, say("You sweep for 2⚡."), say("{name} sweeps for 2⚡."))
    return Deed(words, names.SWEEP)


def discard_the_market(swept: Sequence[str]) -> Order:
    undo = say("Put {cards} back in the market, and any new cards on the deck.")
    return Order(say("Discard the market's cards."), names.CARDS, undo.fill(cards=listed(swept)))


def turned_up(card: str, cost: int) -> Deed:
    short = say("New: {card}, {cost}⚡")
    words = with_short(say("{card} is now on sale for {cost}⚡."), short)
    return Deed(words.fill(card=card, cost=cost), names.CARDS)


def uses(me: Monster, card: str) -> Deed:
    words = about(me, say("You use {card}."), say("{name} uses {card}."), card=card)
    return Deed(words, names.CARDS)


def hides(me: Monster, card: str, saved: int) -> Deed:
    yours, theirs = say("Your {card} saves {saved}♥."), say("{name}'s {card} saves {saved}♥.")
    return Deed(about(me, yours, theirs, card=card, saved=saved), "shield")


def gains_card(me: Monster, card: str) -> Deed:
    words = about(me, say("You gain {card}."), say("{name} gains {card}."), card=card)
    return Deed(words, names.CARDS)


def loses_card(me: Monster, card: str, *, is_real: bool) -> Deed | Order:
    if not is_real:
        words = about(me, say("You lose {card}."), say("{name} loses {card}."), card=card)
        return Deed(words, names.CARDS)
    words = about(me, say("Discard your {card}."), say("Discard {name}'s {card}."), card=card)
    undo = about(me, say("Take {card} back."), say("Give {card} back to {name}."), card=card)
    return Order(words, names.CARDS, undo)


def loses_all_cards(me: Monster) -> Deed:
    words = about(me, say("You lose all your cards."), say("{name} loses all its cards."))
    return Deed(words, names.CARDS)


def mimics(me: Monster, card: str) -> Deed:
    words = about(me, say("You mimic {card}."), say("{name} mimics {card}."), card=card)
    return Deed(words, names.CARDS)
