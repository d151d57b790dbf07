"""What the player can tell the box, and who acts next."""

from collections.abc import Sequence

from games.emberheart.components import Aide, Location
from games.emberheart.state import Crest
from games.emberheart.wording import names
from games.kit import Assumption, Event, Objection, Reply, listed, say, say_n, with_short

DONE = Reply(say("Done"), None)
I_HAVE_PLAYED = Reply(with_short(say("I have played or passed"), say("Played/passed")), None)
YOU_PLAY = with_short(
    say("Then take your turn, unless you have passed."), say("Then take your turn.")
)
YOU_PLAY_UNSAID = with_short(YOU_PLAY, "")
"""For a card that leaves the smallest panel no row for it."""
END_PHASE = Event(say("End the Action phase early"), "end-phase", "flag")
EVERY_STEP = Objection(say("List every step"), "every step", "format-list-bulleted")
NO_AIDE_LEFT = Objection(say("No Aide was left for it"), "no aide", "close")
_OTHER_STARTER = say("Change who starts")
YOU_START = Objection(
    with_short(say("Let me start instead"), _OTHER_STARTER), "you start", names.FIRST_PLAYER
)
DRACO_STARTS = Objection(
    with_short(say("Let Draco start instead"), _OTHER_STARTER), "draco starts", names.FIRST_PLAYER
)
NOT_YOUR_LEADER = Assumption(
    say("if you did not take the Leader"), YOU_START._replace(label=say("I took the Leader"))
)
NO_DRAGON_LEFT = Reply(say("No Dragon is left"), None, "cancel")
ENOUGH = Reply(say("Yes, enough"), "enough", "check")
TOO_FEW = Reply(say("No, too few"), "too few", "close")

NEXT_TO_ACT = {
    "you": (YOU_PLAY, I_HAVE_PLAYED),
    "you first": ("", I_HAVE_PLAYED),
    "draco": (with_short(say("Draco takes the first turn."), ""), DONE),
    "raid": (
        with_short(say("Then give out the other rewards."), say("Then finish the rewards.")),
        Reply(say("Rewards are over"), None),
    ),
    "reset": (with_short(say("The Reset comes next."), ""), DONE),
    "scoring": (say("The scoring comes next."), DONE),
}
"""The cue and the usual reply. On the smallest panel, that reply may say it all."""
_NEXT_LEVEL = (
    say("Next: party {space} Bottom"),
    say("Next: party {space} Middle"),
    say("Next: party {space} Top"),
)


def next_pick(crest: Crest) -> tuple[str, Reply[None]]:
    """The cue and the usual reply. On the smallest panel, the reply names the pick."""
    if crest.location == "Mountain":
        cue = say("Play on until Draco's party from space {space} picks {where}.")
        where = names.AT_LEVEL[crest.picks]
        short = _NEXT_LEVEL[crest.picks].fill(space=crest.space)
    else:
        cue = say("Play on until Draco's Crest on space {space} picks {where}.")
        where = names.AT[crest.location]
        short = say("Next: {place}", place=names.whose_pick(crest))
    usual = Reply(with_short(say("Show its next pick"), short), None)
    cue = cue.fill(space=crest.space, where=where)
    return with_short(cue, say("Then play to its next pick.")), usual


def spaces_taken(location: Location, spaces: Sequence[int]) -> Objection:
    several = say("{numbers} are taken", numbers=listed(map(str, spaces)))
    label = several if spaces[1:] else say("It is taken")
    return Objection(label, f"{location} {'+'.join(map(str, spaces))}", "cancel")


def space_is_free(crest: Crest) -> Assumption:
    """Where it ends the card, its short wording also says who plays next."""
    words = say("if space {space} is free", space=crest.space)
    if not crest.wardens:
        words = with_short(words, say("if {space} is free. Then you play.", space=crest.space))
    return Assumption(words, spaces_taken(crest.location, [crest.space]))


def search_on_to(aide: Aide | None) -> Objection:
    """The Aide on the card has gone, and `aide` is the next in the search, if there is one."""
    return Objection(say("It is gone"), f"aide {aide}" if aide else NO_AIDE_LEFT.fact, "cancel")


def aide_is_there(next_in_the_search: Aide | None) -> Assumption:
    return Assumption(say("if it is still there"), search_on_to(next_in_the_search))


def party_first(party: Crest) -> Objection:
    label = with_short(
        say("Its party from space {space} picks first"),
        say("The core rules put party {space} first"),
    )
    return Objection(label.fill(space=party.space), f"party {party.space}", "swap-horizontal")


def wardens_shown(count: int) -> Reply[int]:
    some = say_n("It shows {count} Warden icon", "It shows {count} Warden icons", count=count)
    none = with_short(say("It shows no Warden icon"), say("No icon on it"))
    return Reply(some if count else none, count, names.WARDEN)


def track_full(track: int) -> Objection:
    return Objection(say("It is full"), f"track {track}", "cancel")


def track_has_room(track: int) -> Assumption:
    return Assumption(say("if that track has room"), track_full(track))
