"""The cards of the Action phase."""

from collections.abc import Sequence

from games.emberheart.components import AIDES, SPACES, Aide, Location, Side
from games.emberheart.decisions import Decision
from games.emberheart.state import Crest, Table, at_aide_limit
from games.emberheart.wording import names, replies
from games.kit import (
    Account,
    Assumption,
    Card,
    Deed,
    Order,
    Phrase,
    Spaces,
    listed,
    say,
    say_n,
    with_short,
)

PLACES = Phrase(
    order=with_short(
        say("Place Draco's Crest\non space {space} {where}."), say("Place Draco's Crest")
    ),
    why=say("Space {space} is the highest free one that has a face-up Assignment card."),
    undo=say("Take Draco's Crest back\nfrom space {space} {where}."),
    icon=names.CREST,
)
BRINGS_WARDENS = Phrase(
    order=say_n(
        "Put {count} Warden\nfrom the supply under that Crest.",
        "Put {count} Wardens\nfrom the supply under that Crest.",
    ),
    undo=say_n("Return {count} Warden\nto the supply.", "Return {count} Wardens\nto the supply."),
    icon=names.WARDEN,
)
TAKES = Phrase(
    order=with_short(say("Give Draco this Aide:\nthe {aide}."), say("Give Draco this Aide")),
    undo=say("Put the {aide} back\namong the Aides."),
    icon=names.AIDE,
)
EFFECTS = {
    "Leader": Phrase(deed=say("Draco starts next round."), icon=names.FIRST_PLAYER),
    "Survivalist": Phrase(
        deed=say("Draco wins ties on the Mountain. It takes no Gear."), icon=names.ICONS["Mountain"]
    ),
    "Healer": Phrase(deed=say("Its Flame does not move."), icon=names.FLAME),
}
_DEFENDS = Phrase(
    why=say("The Raid card is on the side of the spot that the Decision card shows."),
    icon=names.RAID,
)
DEFENDS = {
    "left": _DEFENDS._replace(
        order=say("Discard the left\nRaid card, if there is one."),
        undo=say("Put the left Raid card back."),
    ),
    "right": _DEFENDS._replace(
        order=say("Discard the right\nRaid card, if there is one."),
        undo=say("Put the right Raid card back."),
    ),
}
_START_THE_REWARDS = Order(say("Start the rewards."), "cards")


def _revealed(table: Table, decision: Decision) -> Account:
    account, shows = Account(), names.action_shown(table.data.face(decision.card))
    card = names.card_name(table, decision.card)
    account.why.append(say("Draco revealed {card}: {action}.", card=card, action=shows))
    return account


def _passed_over(decision: Decision, *, for_an_aide: bool) -> list[str]:
    if not (count := len(decision.passed_over)):
        return []
    if for_an_aide:
        why = say_n(
            "It passed over {count} card first, as it can place no Crest.",
            "It passed over {count} cards first, as it can place no Crest.",
        )
    else:
        why = say_n(
            "It passed over {count} card first, as it can take no Aide.",
            "It passed over {count} cards first, as it can take no Aide.",
        )
    return [why.fill(count=count)]


def crest_placed(
    table: Table, decision: Decision, crest: Crest, no_room: Sequence[Location]
) -> Card:
    state, account = table.state, _revealed(table, decision)
    if no_room:
        account.why.append(say("It found no space there, and went on clockwise."))
    account.tell(PLACES, space=crest.space, where=names.AT[crest.location])
    others = [space for space in state.occupied(crest.location) if space != crest.space]
    faces = ["×" if space in others else str(space) for space in sorted(SPACES)]
    account.orders += [Spaces(faces, [crest.space - 1]), replies.space_is_free(crest)]
    if crest.wardens:
        account.tell(BRINGS_WARDENS, count=crest.wardens)
    face_up = names.numbers([crest.space, *state.face_up])
    account.why.append(say("Face up were: {numbers}.", numbers=face_up))
    if others:
        account.why.append(say("Occupied here: {numbers}.", numbers=names.numbers(others)))
    account.why += _passed_over(decision, for_an_aide=False)
    headline = names.tagged(table, names.LOCATIONS[crest.location])
    return account.card(headline, topic="crest", icon=names.ICONS[crest.location])


def aide_taken(
    table: Table,
    decision: Decision,
    aide: Aide,
    gone: Sequence[Aide],
    side: Side,
    assumed: Sequence[Assumption],
) -> Card:
    account = _revealed(table, decision)
    if gone:
        passed = say("Its search passed the Aides that have gone: {aides}.")
        account.why.append(passed.fill(aides=listed([names.AIDES[each] for each in gone])))
    account.tell(TAKES, aide=names.AIDES[aide])
    account.orders += assumed
    account.tell(DEFENDS[side] if aide == "Defender" else EFFECTS[aide])
    account.why += _passed_over(decision, for_an_aide=True)
    return account.card(names.tagged(table, names.AIDES[aide]), topic="aide", icon=names.AIDE)


def draco_passes(table: Table) -> Card:
    state = table.state
    crests = say("Its Assignment cards are all face down.")
    if state.face_up:
        crests = say("No Location that it can reach has a space for it.")
    aides = say("None of its Decision cards shows an Aide.")
    if len(state.aides) == len(AIDES):
        aides = say("No Aide is left.")
    elif at_aide_limit(table):
        aides = say("It has its one Aide for this round.")
    return Card(
        topic="pass",
        headline=names.in_round(say("Draco passes"), state.round),
        icon="flag",
        lines=[Order(say("Take your last turns."), "meeple"), _START_THE_REWARDS],
        why=[say("Draco can place no Crest and take no Aide."), crests, aides],
    )


def phase_ended(table: Table) -> Card:
    return Card(
        topic="phase ended",
        headline=names.in_round(say("No more turns"), table.state.round),
        icon="flag",
        lines=[Deed(say("The Action phase is over."), "flag"), _START_THE_REWARDS],
        why=[say("You ended the phase, so Draco takes no more turns this round.")],
    )
