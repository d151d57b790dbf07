"""A level of the Mountain: first Draco's pick, and then what becomes of its Wardens."""

from collections.abc import Sequence
from typing import TypeVar

from games.emberheart.decisions import Advance, Climb
from games.emberheart.state import Crest, Table, claims_most_glory
from games.emberheart.wording import names, replies, reward
from games.kit import Account, Ask, Card, Deed, Objection, Phrase, Reply, say, say_n, with_short

T = TypeVar("T")

MOUNTAIN = names.ICONS["Mountain"]
HEADLINES = [with_short(say("Mountain: {level}", level=each), each) for each in names.LEVELS]
COSTS = (
    say("At the Bottom, only a Dragon that shows a Warden costs one."),
    say("The Middle costs one Warden, and those that the Dragon shows."),
)
SPENDS = Phrase(
    order=say_n(
        "Return {count} Warden\nto Draco's play area.",
        "Return {count} Wardens\nto Draco's play area.",
    ),
    undo=say_n(
        "Give its party {count} Warden\nback from Draco's play area.",
        "Give its party {count} Wardens\nback from Draco's play area.",
    ),
    icon=names.WARDEN,
)
CLIMBS = Phrase(
    order=say_n(
        "Move {count} Warden up\nto the space in line with it.",
        "Move {count} Wardens up\nto the spaces in line with them.",
    ),
    undo=say_n("Move {count} Warden back down.", "Move {count} Wardens back down."),
    icon="arrow-up",
)
THE_REST_CLIMB = CLIMBS._replace(
    order=with_short(CLIMBS.order, say_n("Move {count} Warden up", "Move {count} Wardens up"))
)
STOPS = Phrase(deed=say("This party climbs no more."), icon="flag")
WINS_TIES = Phrase(
    deed=say("With the Survivalist, Draco wins ties at the next level."),
    icon=names.AIDE,
)
NO_DRAGON = Phrase(deed=say("Draco gets no Dragon."), icon="cancel")
KEEPS_THE_TOP_DRAGON = Phrase(
    order=say("Give Draco the Dragon"),
    why=say("Its Wardens meet the requirement of the Dragon that it picked."),
    undo=say("Put the Dragon back\nat the Top level."),
    icon=names.DRAGON,
)
GIVES_UP = Phrase(
    deed=say("It is done with the Mountain for this round."),
    why=say("A party that gets no Dragon at the Top ends the Mountain for Draco."),
    icon="flag",
)


def _asked(
    table: Table,
    party: Crest,
    account: Account,
    answers: Sequence[Reply[T]],
    others: Sequence[Objection],
) -> Ask[T | None]:
    """`others` say that another of its parties picks first."""
    level = party.picks - 1
    if others:
        whose = with_short(
            say("Draco's party from space {space} picks."), say("This is space {space}'s party.")
        )
        account.orders.insert(-1, Deed(whose.fill(space=party.space), names.CREST))
    return Ask(
        topic=("bottom", "middle", "top")[level],
        headline=names.tagged(table, HEADLINES[level]),
        icon=MOUNTAIN,
        replies=[*answers, replies.NO_DRAGON_LEFT, *others],
        **account.parts(),
    )


def how_many_wardens(
    table: Table, party: Crest, card: int, counts: range, others: Sequence[Objection]
) -> Ask[int | None]:
    account = reward.pick(table, card, reward.order_to_claim(table, party))
    question = say("How many Wardens does that Dragon show?")
    if not (others or claims_most_glory(table)):  # it then follows the picture at once
        question = with_short(question, say("How many Wardens are on it?"))
    account.orders.append(question)
    account.why.append(COSTS[party.picks - 1])
    return _asked(table, party, account, [*map(replies.wardens_shown, counts)], others)


def are_there_enough(
    table: Table, party: Crest, card: int, others: Sequence[Objection]
) -> Ask[str | None]:
    wants = say("Draco wants this Dragon.")
    if claims_most_glory(table):
        wants = say("Draco wants the Dragon with the most Glory.")
    account = reward.pick(table, card, Deed(wants, names.DRAGON))
    question = with_short(
        say_n(
            "Is Draco's {count} Warden enough for that Dragon?",
            "Are Draco's {count} Wardens enough for that Dragon?",
        ),
        say_n("Draco's {count} Warden: enough?", "Draco's {count} Wardens: enough?"),
    )
    account.orders.append(question.fill(count=party.wardens))
    account.why.append(say("It must meet the Dragon's Warden requirement."))
    return _asked(table, party, account, [replies.ENOUGH, replies.TOO_FEW], others)


def climbed(table: Table, climb: Climb) -> Card:
    party, account = climb.party, Account()
    if climb.claimed:
        account.why.append(COSTS[party.picks - 1])
    else:
        account.tell(NO_DRAGON._replace(why=say("With no Dragon to claim, it spends no Warden.")))
    if climb.spent:
        account.tell(SPENDS, count=climb.spent)
    if party.wardens:
        account.tell(THE_REST_CLIMB if climb.spent else CLIMBS, count=party.wardens)
    else:
        account.tell(STOPS._replace(why=say("It has no Warden left, but keeps its Dragon.")))
    if party.wardens and table.state.holds("Survivalist"):
        account.tell(WINS_TIES)
    had = say_n("The party had {count} Warden.", "The party had {count} Wardens.")
    account.why.append(had.fill(count=party.wardens + climb.spent))
    headline = say("Draco's party\tSpace {space}", space=party.space)
    return account.card(headline, topic="wardens", icon=MOUNTAIN)


def at_the_top(table: Table, advance: Advance | None, *, claimed: bool) -> Card:
    account = Account()
    for phrase in [KEEPS_THE_TOP_DRAGON] if claimed else [NO_DRAGON, GIVES_UP]:
        account.tell(phrase)
    if advance:
        highest = say("That advances its highest Attribute marker, or the first of level ones.")
        account.why.append(highest)
        reward.tell_advance(table, account, advance)
    return account.card(HEADLINES[-1], topic="top dragon", icon=MOUNTAIN)
