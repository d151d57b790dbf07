"""Light mode's cards and questions."""

from collections.abc import Sequence

from games.king_of_tokyo.state import MOST_ENERGY, MOST_HEALTH, MOST_POINTS, WINNING_POINTS, Monster
from games.king_of_tokyo.story import Dial
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import about, tagged, turn_of
from games.king_of_tokyo.wording.opponents import SWEEP_RULE
from games.kit import Card, Choice, Field, Numbers, Order, Pick, say, with_short

WHO_ATTACKS, WHICH_AI, WHO = say("Who attacks?"), say("Which AI?"), say("Who?")
ADJUSTED, BY_HAND = say("Adjusted"), say("You set these values by hand.")
KNOCKED_OUT = say("Knocked out")
TOO_DEAR, MUST_NOT = "too dear", "must not"
"""The answers to a price that are not numbers."""
MOST_CLAWS = 12
CARD_AT = say("The left card"), say("The middle card"), say("The right card")
_COST_OF = (
    say("What does the left card cost?"),
    say("What does the middle card cost?"),
    say("What does the right card cost?"),
)
_SHORT_COST_OF = (
    say("Cost of the left card?"),
    say("Cost of the middle card?"),
    say("Cost of the right card?"),
)
_GIVE = (
    say("Give it the left card\nand turn up another."),
    say("Give it the middle card\nand turn up another."),
    say("Give it the right card\nand turn up another."),
)
SWEEP_THEM = Order(
    say("Replace all three cards\nin the market."),
    names.SWEEP,
    say("Put the three old cards back in the market, and the new ones on the deck."),
)
KEEP_CARDS = say("The box never counts a Keep card. Add its effect yourself, every time.")


def own_turn(people: Sequence[Monster], *, tokyo_has_room: bool) -> Card:
    play = say("Take your turn.\nThen say how many claws hit.")
    lines = [Order(with_short(play, say("Take your turn.\nHow many claws hit?")), names.DICE)]
    if tokyo_has_room:
        lines.append(Order(say("Then move into Tokyo."), names.TOKYO))
    return Card(
        topic="light own turn",
        headline=turn_of(people[0]) if len(people) == 1 else say("People's turns"),
        icon="account",
        lines=lines,
        shows_table=not tokyo_has_room,
        why=[
            say("You keep your own dials and buy your own cards, so the box needs only your hits."),
            say("A monster outside must enter an empty Tokyo, so the box takes it that you do."),
        ],
    )


def price(me: Monster, slot: int, prices: range) -> Pick[object]:
    too_dear = say("More than {energy}⚡", energy=me.energy)
    choices: list[Choice[object]] = [
        Choice(tagged(too_dear, say("no sale")), TOO_DEAR),
        *(Choice(tagged(f"{each}⚡", say("it buys")), each) for each in prices),
        Choice(say("It would kill {name}, or do nothing", name=me.name), MUST_NOT),
    ]
    return Pick(
        topic="light price",
        headline=say("{name} wants a card", name=me.name),
        icon=names.MARKET,
        lines=[with_short(_COST_OF[slot], _SHORT_COST_OF[slot])],
        choices=choices,
        why=[
            say("It threw to buy this card, and does so if it can pay."),
            say("It must not buy a card that would kill it, lose the game or do nothing."),
        ],
        facts={"slot": slot, "energy": me.energy},
    )


def buys(slot: int) -> Order:
    undo = say("Put its new card back in the market, and the replacement on the deck.")
    return Order(_GIVE[slot], names.MARKET, undo)


def play_what_it_bought(me: Monster) -> Order:
    return Order(say("Play its new card\nfor {name}, as it says.", name=me.name), names.CARDS)


def cannot_pay(slot: int) -> str:
    return say("{card}: it threw to buy, but cannot pay.", card=CARD_AT[slot])


def may_sweep(me: Monster) -> Pick[bool]:
    return Pick(
        topic="light may sweep",
        headline=say("{name} may sweep", name=me.name),
        icon=names.SWEEP,
        lines=[say("Does any card in the market cost more than {energy}⚡?", energy=me.energy)],
        choices=[Choice(say("Yes, one does"), False), Choice(say("No, none does"), True)],
        why=[SWEEP_RULE],
        facts={"energy": me.energy},
    )


def no_ai() -> Card:
    return Card(
        topic="no ai",
        headline=say("No AI is left"),
        icon=names.OUT,
        lines=[Order(say("Play to the end.\nThen tell the box who won."), "flag")],
        why=[say("The box does not know people's dials, so it cannot call the winner.")],
    )


def claws() -> Numbers:
    fields = [Field(say("Claws that hit"), 1, range(1, MOST_CLAWS + 1), key="damage")]
    return Numbers(topic="claws", headline=say("Your attack"), icon=names.CLAWS, fields=fields)


def _field(me: Monster, dial: Dial, allowed: range) -> Field:
    return Field(
        names.DIALS[dial], getattr(me, dial), allowed, key=dial, icon=names.DIAL_ICONS[dial]
    )


def adjust(me: Monster) -> Numbers:
    return Numbers(
        topic="adjust",
        headline=say("Set {name}'s dials", name=me.name),
        icon="pencil",
        fields=[
            _field(me, "health", range(MOST_HEALTH + 1)),
            _field(me, "points", range(MOST_POINTS + 1)),
            _field(me, "energy", range(MOST_ENERGY + 1)),
        ],
        why=[say("The box does not know the cards. Enter the totals that they leave it with.")],
    )


def dials(me: Monster) -> Numbers:
    return Numbers(
        topic="dials",
        headline=about(me, say("Enter your dials"), say("Enter {name}'s dials")),
        icon="account",
        fields=[
            _field(me, "health", range(1, MOST_HEALTH + 1)),
            _field(me, "points", range(WINNING_POINTS)),
        ],
        why=[say("This AI weighs your health and points. A classic AI does not ask.")],
    )


def hits_with(me: Monster, count: int) -> str:
    return tagged(about(me, say("Your attack"), say("{name}'s attack")), names.claws(count))
