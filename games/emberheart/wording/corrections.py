"""What a value that is corrected late means on the board."""

from games.emberheart.components import Aide, Location
from games.emberheart.state import Crest
from games.emberheart.wording import names
from games.kit import Card, Line, Order, say, say_n

_GIVE = say("Give Draco the {aide}.")
_FROM_DRACO = {
    None: say("Put the {aide} back\namong the Aides."),
    "gone": say("Keep the {aide}\nfor yourself."),
}


def aide_moved(aide: Aide, was: str | None, now: str | None) -> Card | None:
    """Nothing needs doing unless Draco gains it or loses it."""
    if was == now or "draco" not in (was, now):
        return None
    name = names.AIDES[aide]
    if now == "draco":
        undo = say("Take the {aide} from Draco.", aide=name)
        lines: list[Line] = [
            Order(_GIVE.fill(aide=name), names.AIDE, undo),
            say("Draco loses no turn for it."),
        ]
    else:
        lines = [
            Order(_FROM_DRACO[now].fill(aide=name), names.AIDE, _GIVE.fill(aide=name)),
            say("Our ruling: Draco is owed no other Aide, and no extra turn."),
        ]
        if aide == "Defender":
            raid = say("Put back the Raid card\nthat Draco discarded, if any.")
            lines.append(Order(raid, names.RAID, say("Discard that Raid card again.")))
    return Card(headline=name, icon=names.AIDE, lines=lines)


def first_player_set(*, draco_first: bool) -> Card:
    who = say("Draco is First Player") if draco_first else say("You are First Player")
    order = say("{who},\neven if the card on show says otherwise.", who=who)
    return Card(headline=say("First Player"), lines=[Order(order, names.FIRST_PLAYER)])


def crest_moved(space: int, location: Location | None, *, can_place_it: bool, picks: bool) -> Card:
    if location:
        put = say("See that its Crest\nis on space {space} {where}.")
        lines: list[Line] = [Order(put.fill(space=space, where=names.AT[location]), names.CREST)]
        lines += [say("Draco still gets that pick, from the cards that are left.")] * picks
    else:
        later = say("Draco places it on a later turn. It is owed no extra turn.")
        lines = [
            Order(say("Give Draco that Crest\nback, if it is on the board."), names.CREST),
            later if can_place_it else say("It stays in hand for this round."),
        ]
    return Card(headline=say("Crest for space {space}", space=space), icon=names.CREST, lines=lines)


def wardens_set(party: Crest) -> Card:
    order = say_n(
        "Leave party {space} with {count} Warden.\nAdd from the supply, or return to it.",
        "Leave party {space} with {count} Wardens.\nAdd from the supply, or return to it.",
    )
    if not party.wardens:
        order = say("Return its Wardens\nto the supply. Party {space} climbs no more.")
    return Card(
        headline=say("Draco's party {space}", space=party.space),
        icon=names.WARDEN,
        lines=[
            Order(order.fill(count=party.wardens, space=party.space), names.WARDEN),
            *([say("Its earlier picks stand.")] if party.picks else []),
        ],
    )
