"""What each character says, on a surface that has room for it. The lines are our own."""

from typing import NamedTuple

from games.kit import say, with_short
from games.western_legends.state import State
from games.western_legends.wording import names


class Voice(NamedTuple):
    greeting: str
    challenge: str
    boast: str


VOICES = {
    "annie": Voice(
        say("Pick a target. Any target."),
        say("Hold still, now."),
        say("Dead centre, as usual."),
    ),
    "bass": Voice(
        say("I have a pocket full of warrants."),
        say("We can do this quietly."),
        say("Patience pays."),
    ),
    "billy": Voice(
        say("Nice town. Who owns it?"),
        say("Bet I'm quicker."),
        say("Put that on my poster."),
    ),
    "bloody-knife": Voice(
        say("I know every trail here."),
        say("You were easy to follow."),
        say("I saw that coming for miles."),
    ),
    "jane": Voice(
        say("Make room, I'm thirsty."),
        say("Here comes your calamity."),
        say("Wait till you hear me tell it."),
    ),
    "doc": Voice(
        say("Do deal me in."),
        say("This may sting a little."),
        say("Just what the doctor ordered."),
    ),
    "jesse": Voice(
        say("When does the bank open?"),
        say("Hands where I can see them."),
        say("Tell the newspapers."),
    ),
    "kit": Voice(
        say("Fine country. Let's ride."),
        say("Your trail ends here."),
        say("A fair day's ride."),
    ),
    "mary": Voice(
        say("I am never late."),
        say("You are blocking my road."),
        say("Signed for and delivered."),
    ),
    "bill": Voice(
        say("I'll sit facing the door."),
        say("Step into the street."),
        say("The cards like me today."),
    ),
    "wyatt": Voice(
        say("I only came for some quiet."),
        say("Take your time. I will."),
        say("That's how it is done."),
    ),
    "rowdy": Voice(
        say("Too peaceful around here!"),
        say("Let's break some chairs!"),
        say("Drinks are on me!"),
    ),
}


def _quoted(state: State, words: str) -> str:
    return with_short(say('{name}: "{words}"', name=names.automa(state), words=words), "")


def greeting(state: State) -> str:
    return _quoted(state, VOICES[state.character].greeting)


def challenge(state: State) -> str:
    return _quoted(state, VOICES[state.character].challenge)


def boast(state: State) -> str:
    return _quoted(state, VOICES[state.character].boast)
