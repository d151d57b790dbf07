"""What the player can tell the box, and what it assumes until they do."""

from games.kit import Assumption, Event, Message, Objection, Reply, say, with_short
from games.western_legends.board import BANDIT, GUARD, MAN_IN_BLACK, SHERIFF
from games.western_legends.wording import icons

DONE = Reply(say("Done"), None)
END_MY_TURN = Reply(say("End my turn"), None)
HE_IS_DONE = Reply(say("He is done"), None)
START = Reply(say("Start"), None)

_DISCS, _FIGHTS, _NEWS = say("Story discs"), say("Fights and poker"), say("Other news")
_HIS_CARD = say("His card")

MY_DISC = (
    Event(say("My disc: left"), "disc-left", icons.STORY, _DISCS),
    Event(say("My disc: right"), "disc-right", icons.STORY, _DISCS),
)
I_FIGHT = {
    BANDIT: Event(say("I fight a bandit"), "fight-bandit", icons.BANDIT, _FIGHTS),
    GUARD: Event(say("I try a heist"), "fight-guard", icons.BANK, _FIGHTS),
    SHERIFF: Event(say("I fight the Sheriff"), "fight-sheriff", icons.SHERIFF, _FIGHTS),
    MAN_IN_BLACK: Event(say("I fight the Man in Black"), "fight-him", icons.MAN_IN_BLACK, _FIGHTS),
}
I_PLAY_POKER = Event(say("I play poker"), "poker", icons.POKER, _FIGHTS)
I_ATTACK = Event(say("I attack {name}"), "attack", icons.FIGHT, _FIGHTS)
SHERIFF_MOVED = Event(say("The Sheriff moved"), "sheriff", icons.SHERIFF, _NEWS)
SHERIFF_IS_AT = {
    "office": Event(say("In his Office, with no fight"), "sheriff-office"),
    "automa": Event(say("He reached {name}"), "sheriff-automa"),
}
WANTED_CHANGED = Event(say("I am Wanted, or no longer"), "my-wanted", icons.WANTED, _NEWS)
WEAPON_CHANGED = Event(say("My weapon changed"), "my-weapon", icons.FIGHT, _NEWS)
EFFECT = Event(say("An effect hits {name}"), "effect", icons.FIGURE, _NEWS)
HIS_CARD = Event(
    with_short(say("I did not report the Man in Black's card"), say("Man in Black: report late")),
    "his-card",
    icons.MAN_IN_BLACK,
    _NEWS,
)
END_TRIGGERED = Event(say("Someone reached {length} LP"), "end", icons.END, _NEWS)
LATE_DISC = Event(
    with_short(say("I did not report my story disc"), say("Report my disc late")),
    "late-disc",
    icons.STORY,
    _NEWS,
)
HIS_DEEDS = {
    "duel": Event(say("He duels {name}"), "his-duel", icons.FIGHT, _HIS_CARD),
    "discard": Event(say("All discard a card"), "his-discard", icons.CARDS, _HIS_CARD),
    "toll": Event(say("All lose ${toll}"), "his-toll", icons.MONEY, _HIS_CARD),
    "rob": Event(say("He robs {name}"), "his-rob", icons.NUGGETS, _HIS_CARD),
    "wound": Event(say("He wounds the unhurt"), "his-wound", icons.WOUNDS, _HIS_CARD),
    "arrest": Event(say("He arrested me"), "his-arrest", icons.ARREST, _HIS_CARD),
}

I_AM_WANTED = Objection(say("I am Wanted"), "wanted", icons.WANTED)
I_AM_NOT_WANTED = Objection(say("I am not Wanted"), "not wanted", icons.YOU)
UPGRADED = Objection(say("My weapon is upgraded"), "upgraded")
PLAIN = Objection(say("My weapon is not upgraded"), "plain")
SHERIFF_IS_OUT = Objection(
    with_short(say("The Sheriff is out"), say("Sheriff is out")), "sheriff out", icons.SHERIFF
)
SHERIFF_IS_IN = Assumption(
    with_short(
        say("if the Sheriff is still in his Office, where he arrests nobody"),
        say("if the Sheriff is still in his Office, go on."),
    ),
    SHERIFF_IS_OUT,
)
SHERIFF_STAYS = Objection(say("The Sheriff stays where he is"), "stays", icons.SHERIFF)
SAME_SPACE = Objection(say("We share a space"), "same space", icons.FIGURE)
CAUSE_FOR_ARREST = Assumption(
    say("if you are Wanted. If not, there is no arrest."), I_AM_NOT_WANTED
)


def filled(event: Event, **values: object) -> Event:
    assert isinstance(event.label, Message)
    return event._replace(label=event.label.fill(**values))


def whether_wanted(wanted: bool) -> Assumption:
    if wanted:
        return Assumption(say("if you are Wanted"), I_AM_NOT_WANTED)
    return Assumption(say("if you are not Wanted"), I_AM_WANTED)


NOBODY_IS_WANTED = Assumption(say("if nobody is Wanted"), I_AM_WANTED)
HUNTS_A_BANDIT = Assumption(
    with_short(
        say("if you are not Wanted"),
        say("if you are not Wanted. If you are, say so in the next list."),
    ),
    I_AM_WANTED,
)


def sheriff_has_cause(*, you_wanted: bool) -> Assumption:
    """For a story at which only the player's being Wanted decides what the Sheriff does."""
    if not you_wanted:
        return whether_wanted(False)
    full = say("if you are Wanted, which is why he comes for you")
    return Assumption(with_short(full, say("if you are Wanted")), I_AM_NOT_WANTED)


def your_weapon(upgraded: bool, otherwise: str, then: str) -> Assumption:
    """`otherwise` is the rank that the other kind of weapon needs, if that differs.

    In brief, what `then` wins is part of the same sentence, which leaves a row for the objection.
    """
    if upgraded:
        alone = say("if your weapon is upgraded")
        both = say("if your weapon is upgraded (if not, a printed {rank} wins)", rank=otherwise)
        short = say("if your weapon is upgraded, {then}", then=then)
    else:
        alone = say("if your weapon is not upgraded")
        both = say(
            "if your weapon is not upgraded (if it is, a printed {rank} wins)", rank=otherwise
        )
        short = say("if your weapon is not upgraded, {then}", then=then)
    words = with_short(both if otherwise else alone, short)
    return Assumption(words, PLAIN if upgraded else UPGRADED)


def apart(name: str) -> Assumption:
    """In brief it is one row, so that it stays on the page of its order."""
    words = with_short(say("if you are not in {name}'s space"), say("if {name} is not with you"))
    return Assumption(words.fill(name=name), SAME_SPACE)
