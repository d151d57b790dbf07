"""A level of the Mountain: first Draco's pick, and then what becomes of its Wardens."""

from collections.abc import Sequence
from typing import TypeVar

from games.emberheart.decisions import Advance, Climb
from games.emberheart.state import Crest, Table, claims_most_glory
from games.emberheart.wording import names, replies, reward
from games.kit import (
    Account,
    Ask,
    Card,
    Deed,
    Objection,
    Phrase,
    Reply,
    joined,
    say,
    say_n,
    with_short,
)

T = TypeVar("T")

MOUNTAIN = names.ICONS["Mountain"]
_SHORT_HEADLINES = (
    say("Party {space}: Bottom"),
    say("Party {space}: Middle"),
    say("Party {space}: Top"),
)
COSTS = (
    say("At the Bottom, only a Dragon that shows a Warden costs one."),
    say("The Middle costs one Warden, and those that the Dragon shows."),
)
THIS_PARTY_FIRST = say(
    "Draco has two equal parties here. By our ruling, the one from the higher space is the one"
    " that picks first."
)
SPENDS = Phrase(
    order=say_n(
        "Return {count} Warden\nto the supply.",
        "Return {count} Wardens\nto the supply.",
    ),
    undo=say_n(
        "Give party {space} its {count} Warden\nback from the supply.",
        "Give party {space} its {count} Wardens\nback from the supply.",
    ),
    icon=names.WARDEN,
)
CLIMBS = Phrase(
    order=say_n(
        "Move {count} Warden up\nto the space in line with it.",
        "Move {count} Wardens up\nto the spaces in line with them.",
    ),
    undo=say_n(
        "Move {count} Warden of party {space}\nback down one level.",
        "Move {count} Wardens of party {space}\nback down one level.",
    ),
    icon="arrow-up",
)
THE_REST_CLIMB = CLIMBS._replace(
    order=with_short(CLIMBS.order, say_n("Move {count} Warden up", "Move {count} Wardens up"))
)
STOPS = Phrase(
    deed=with_short(
        say("Draco keeps the Dragon. This party climbs no more."), say("Draco keeps the Dragon.")
    ),
    why=say("Our ruling: it keeps the Dragon even if it had too few Wardens to pay."),
    icon="flag",
)
STOPS_SHORT = STOPS._replace(
    deed=say("It cannot pay in full. By our ruling, Draco keeps the Dragon.")
)
WINS_TIES = Phrase(
    deed=with_short(say("With the Survivalist, Draco wins ties at the next level."), ""),
    icon=names.AIDE,
)
NO_DRAGON = Phrase(deed=say("Draco gets no Dragon. Move no card."), icon="cancel")
SPENDS_NOTHING = say("Draco gets no Dragon. By our ruling, it then returns no Warden.")
KEEPS_THE_TOP_DRAGON = Phrase(
    order=say("Give Draco the Dragon"),
    why=say("Its Wardens meet the requirement of the Dragon that it picked."),
    undo=say("Take that Dragon from Draco,\nand put it back at the Top level."),
    icon=names.DRAGON,
)
GIVES_UP = Phrase(
    deed=with_short(
        say("It is done with the Mountain for this round."), say("It tries no other, and stops.")
    ),
    why=say("A party that gets no Dragon at the Top ends the Mountain for Draco."),
    icon="flag",
)
LEAVES = Phrase(
    order=say_n(
        "Return {count} Warden\nfrom there to the supply.",
        "Return {count} Wardens\nfrom there to the supply.",
    ),
    undo=say_n(
        "Put {count} Warden of Draco's\nfrom the supply back at the Top level.",
        "Put {count} Wardens of Draco's\nfrom the supply back at the Top level.",
    ),
    icon=names.WARDEN,
)
ALL_LEAVE = LEAVES._replace(
    order=say("Return all {count} Wardens\nof its parties there to the supply.")
)


def _headline(party: Crest) -> str:
    level = party.picks - 1
    full = say("Party {space}: {level}", space=party.space, level=names.LEVELS[level])
    return with_short(full, _SHORT_HEADLINES[level].fill(space=party.space))


def _asked(
    table: Table,
    party: Crest,
    account: Account,
    answers: Sequence[Reply[T]],
    others: Sequence[Objection],
    cue: str = "",
) -> Ask[T | None]:
    """`others` say that another of its parties picks first."""
    level = [c for c in table.state.crests if c.location == "Mountain" and c is not party]
    is_tied = any((c.picks + 1, c.wardens) == (party.picks, party.wardens) for c in level)
    if is_tied and not table.objections:  # before the order, so that it is read first
        account.orders.insert(0, THIS_PARTY_FIRST)
    account.why.append(say("Party {space} set out from space {space}.", space=party.space))
    return Ask(
        topic=("bottom", "middle", "top")[party.picks - 1],
        headline=names.tagged(table, _headline(party)),
        icon=MOUNTAIN,
        cue=cue,
        replies=[*answers, replies.NO_DRAGON_LEFT, *others],
        **account.parts(),
    )


def how_many_wardens(
    table: Table, party: Crest, card: int, counts: range, others: Sequence[Objection]
) -> Ask[int | None]:
    account = reward.pick(table, card, reward.order_to_claim(table, party), asks=True)
    account.why.append(COSTS[party.picks - 1])
    question = with_short(
        say("How many Warden icons does that Dragon show?"), say("Any Warden icons on it?")
    )
    if party.picks == 2:
        account.orders.append(say("Return no Warden yet."))
    return _asked(table, party, account, [*map(replies.wardens_shown, counts)], others, question)


def are_there_enough(
    table: Table, party: Crest, card: int, others: Sequence[Objection]
) -> Ask[str | None]:
    wants = say("Draco wants this Dragon.")
    if claims_most_glory(table):
        wants = with_short(
            say("Draco wants the Dragon with the most Glory."), say("It wants the most Glory.")
        )
    account = reward.pick(table, card, Deed(wants, names.DRAGON), asks=True)
    question = with_short(
        say_n(
            "Does Draco's {count} Warden meet the Warden requirement on that Dragon?",
            "Do Draco's {count} Wardens meet the Warden requirement on that Dragon?",
        ),
        say_n(
            "Does its {count} Warden meet that Dragon's requirement?",
            "Do its {count} Wardens meet that Dragon's requirement?",
        ),
    )
    account.orders.append(question.fill(count=party.wardens))
    account.why.append(say("It must meet the Dragon's Warden requirement."))
    return _asked(table, party, account, [replies.ENOUGH, replies.TOO_FEW], others)


def climbed(table: Table, climb: Climb) -> Card:
    party, account = climb.party, Account()
    if climb.claimed:
        account.why.append(COSTS[party.picks - 1])
    else:
        account.tell(
            NO_DRAGON._replace(
                deed=SPENDS_NOTHING, why=say("Our ruling: a Warden is the price of a Dragon.")
            )
        )
    if climb.spent:
        account.tell(SPENDS, count=climb.spent, space=party.space)
    if party.wardens:
        account.tell(
            THE_REST_CLIMB if climb.spent else CLIMBS, count=party.wardens, space=party.space
        )
    else:
        account.tell(STOPS_SHORT if climb.was_short else STOPS)
    tag = "" if party.wardens else say("Climbs no more")
    if party.wardens and table.state.holds("Survivalist"):
        account.tell(WINS_TIES)
        tag = say("Draco wins ties")
    had = say_n("The party had {count} Warden.", "The party had {count} Wardens.")
    account.why.append(had.fill(count=party.wardens + climb.spent))
    title = say("Draco's party {space}", space=party.space)
    brief = joined("\t", [say("Party {space}", space=party.space), tag]) if tag else title
    return account.card(with_short(title, brief), topic="wardens", icon=MOUNTAIN)


def at_the_top(
    table: Table,
    party: Crest,
    wardens: int,
    advance: Advance | None,
    *,
    claimed: bool,
    several: bool,
) -> Card:
    """So many `wardens` leave the Mountain, from this party or from `several`."""
    account = Account()
    for phrase in [KEEPS_THE_TOP_DRAGON] if claimed else [NO_DRAGON, GIVES_UP]:
        account.tell(phrase)
    account.tell(ALL_LEAVE if several else LEAVES, count=wardens)
    if advance:
        highest = say("That advances its highest Attribute marker, or the first of level ones.")
        account.why.append(highest)
        reward.tell_advance(table, account, advance)
    return account.card(_headline(party), topic="top dragon", icon=MOUNTAIN)
