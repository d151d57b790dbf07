"""The cards of the Action phase."""

from collections.abc import Sequence

from games.emberheart.components import AIDES, ROUNDS, SPACES, Aide, Location, Side
from games.emberheart.decisions import Decision
from games.emberheart.state import Crest, Table, at_aide_limit, waiting_crests
from games.emberheart.wording import names, replies
from games.kit import (
    Account,
    Ask,
    Assumption,
    Card,
    Deed,
    Order,
    Phrase,
    Reply,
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
PLACES_INSTEAD = PLACES._replace(
    order=with_short(
        say("Instead, place Draco's Crest\non space {space} {where}."),
        say("Instead, put its Crest"),
    )
)
BRINGS_WARDENS = Phrase(
    order=with_short(
        say_n(
            "Put {count} Warden\nfrom the supply under that Crest, as the party of space {count}.",
            "Put {count} Wardens\nfrom the supply under that Crest, as the party of space {count}.",
        ),
        say_n(
            "Put {count} Warden\nfrom the supply under that Crest, as party {count}.",
            "Put {count} Wardens\nfrom the supply under that Crest, as party {count}.",
        ),
    ),
    undo=say_n(
        "Return {count} Warden\nfrom under Draco's Crest on the Mountain to the supply.",
        "Return {count} Wardens\nfrom under Draco's Crest on the Mountain to the supply.",
    ),
    icon=names.WARDEN,
)
TAKES = Phrase(
    order=with_short(say("Give Draco this Aide:\nthe {aide}."), say("Give Draco this Aide")),
    undo=say("Put the {aide} back\nwhere it was, if you gave it to Draco."),
    icon=names.AIDE,
)
TAKES_INSTEAD = TAKES._replace(
    order=with_short(
        say("Instead, give Draco this Aide:\nthe {aide}."), say("Give this Aide instead")
    )
)
LEADS_NO_ROUND = Phrase(deed=say("It has no effect in the last round."), icon=names.FIRST_PLAYER)
EFFECTS = {
    "Leader": Phrase(deed=say("Draco starts next round."), icon=names.FIRST_PLAYER),
    "Survivalist": Phrase(
        deed=with_short(
            say("Draco wins ties on the Mountain. It takes no Gear."),
            say("It wins Mountain ties."),
        ),
        icon=names.ICONS["Mountain"],
    ),
    "Healer": Phrase(deed=say("Its Flame does not move."), icon=names.FLAME),
}
_DEFENDS = Phrase(
    why=say("The Raid card is on the side of the spot that the Decision card shows."),
    icon=names.RAID,
)
DEFENDS = {
    "left": _DEFENDS._replace(
        order=say("Discard the left-hand\nRaid card, if there is one."),
        undo=say("Put the left-hand Raid card back\nif you discarded it for Draco."),
    ),
    "right": _DEFENDS._replace(
        order=say("Discard the right-hand\nRaid card, if there is one."),
        undo=say("Put the right-hand Raid card back\nif you discarded it for Draco."),
    ),
}
DEFENDS_IF_IT_IS_THERE = {
    "left": with_short(
        say("If Draco gets it, discard\nthe left-hand Raid card, if there is one."),
        say("With it, discard\nthe left-hand Raid card, if any."),
    ),
    "right": with_short(
        say("If Draco gets it, discard\nthe right-hand Raid card, if there is one."),
        say("With it, discard\nthe right-hand Raid card, if any."),
    ),
}
_START_THE_REWARDS = Order(say("Start the rewards."), "cards")
_REWARDS_UNTIL_ITS_PICK = Order(say("Give out the rewards\nuntil it is Draco's pick."), "cards")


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
    places = PLACES_INSTEAD if table.objections else PLACES
    account.tell(places, space=crest.space, where=names.AT[crest.location])
    others = [space for space in state.occupied(crest.location) if space != crest.space]
    faces = [str(space) for space in sorted(SPACES)]
    account.orders += [Spaces(faces, [crest.space - 1]), replies.space_is_free(crest)]
    if crest.wardens:
        account.tell(BRINGS_WARDENS, count=crest.wardens)
    face_up = names.numbers([crest.space, *state.face_up])
    account.why.append(say("Face up were: {numbers}.", numbers=face_up))
    if others:
        account.why.append(say("Occupied here: {numbers}.", numbers=names.numbers(others)))
    account.why += _passed_over(decision, for_an_aide=False)
    headline = names.tagged(table, names.LOCATIONS[crest.location])
    cue = replies.YOU_PLAY if crest.wardens else replies.YOU_PLAY_UNSAID
    return account.card(headline, topic="crest", icon=names.ICONS[crest.location], cue=cue)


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
    account.tell(TAKES_INSTEAD if table.objections else TAKES, aide=names.AIDES[aide])
    account.orders += assumed
    account.tell(_effect(table, aide, side, is_assumed=bool(assumed)))
    account.why += _passed_over(decision, for_an_aide=True)
    headline = names.tagged(table, names.AIDES[aide])
    return account.card(headline, topic="aide", icon=names.AIDE, cue=replies.YOU_PLAY)


def _effect(table: Table, aide: Aide, side: Side, *, is_assumed: bool) -> Phrase:
    if aide == "Defender":
        defends = DEFENDS[side]
        return defends._replace(order=DEFENDS_IF_IT_IS_THERE[side]) if is_assumed else defends
    return LEADS_NO_ROUND if aide == "Leader" and table.state.round == ROUNDS else EFFECTS[aide]


HOW_A_PICK_READS = (
    say("Draco's picks follow, each named by its Crest's Location and space."),
    say("A picture will show the 3, 2 or 1 cards still there. Draco picks the filled one."),
)


def _rewards(table: Table) -> Order:
    return _REWARDS_UNTIL_ITS_PICK if table.state.crests else _START_THE_REWARDS


def _after_the_rewards_start(table: Table) -> str:
    """On the smallest panel, the order has said it."""
    waiting = waiting_crests(table)
    return with_short(replies.next_pick(waiting[0])[0], "") if waiting else ""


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
    instead = [Deed(say("Draco passes instead."), "flag")] if table.objections else []
    return Card(
        topic="pass",
        headline=names.in_round(say("Draco passes"), state.round),
        icon="flag",
        lines=[*instead, Order(say("Take your last turns."), "meeple"), _rewards(table)],
        notes=HOW_A_PICK_READS if state.round == 1 and state.crests else (),
        cue=_after_the_rewards_start(table),
        why=[say("Draco can place no Crest and take no Aide."), crests, aides],
    )


REALLY_END = Ask(
    topic="end phase",
    headline=say("Draco has not passed"),
    icon="flag",
    lines=[
        with_short(
            say("Ending the phase costs Draco its remaining turns. Your own pass does not end it."),
            say("Ending it costs Draco all its remaining turns. Your own pass does not end it."),
        )
    ],
    replies=[
        Reply(say("Play on"), False),
        Reply(
            with_short(say("End the phase for us both"), say("End it for us both")), True, "flag"
        ),
    ],
    why=[say("End the phase only if the core rules end it. Draco loses its other turns.")],
)


PLAYS_ON = Card(
    topic="plays on",
    headline=say("The phase goes on"),
    icon="flag",
    lines=[say("Draco's last move stands. The menu's History has it.")],
    why=[say("Draco takes its turns until it passes too.")],
)


def phase_ended(table: Table) -> Card:
    return Card(
        topic="phase ended",
        headline=names.in_round(say("No more turns"), table.state.round),
        icon="flag",
        lines=[
            Deed(say("Draco's last move stays. It takes no more turns."), "flag"),
            _rewards(table),
        ],
        cue=_after_the_rewards_start(table),
        why=[say("You ended the phase, so Draco takes no more turns this round.")],
    )
