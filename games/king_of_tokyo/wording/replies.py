"""What the players can tell the box between moves, and who acts next."""

from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import about
from games.kit import Assumption, Event, Reply, say, with_short

DONE = Reply(say("Done"), None)
PLAY_ON = Reply(say("Play on"), None)
READ_THE_MARKET = Event(
    with_short(say("Read the cards on sale"), say("Read the market")), "read-market", names.MARKET
)
"""With too little energy even to sweep, the turn is already over."""
USE_POWER = Event(
    with_short(say("I use Rapid Healing"), say("Rapid Healing")), "use-power", "heart"
)
FIX_CARDS = Event(say("Correct the cards"), "fix-cards", "pencil")
FINISH = Event(say("Finish at once"), "finish", "flag")

# Light mode.

ATTACK, ADJUST = (
    Event(say("I attack"), "attack", names.CLAWS),
    Event(say("A card affects the AI"), "adjust", "pencil"),
)
I_WON, I_AM_OUT = (
    Event(say("I reached 20★"), "won", "trophy"),
    Event(say("I am out"), "out", names.OUT),
)
MORE_CLAWS = ATTACK._replace(label=say("More claws"))
NO_EFFECT_YET = Assumption(
    with_short(say("if that leaves its own dials as they are"), say("say if its dials change")),
    ADJUST._replace(label=with_short(say("Its dials change"), say("They change"))),
)


def claws_event(count: int) -> Event:
    return Event(names.claws(count) if count else say("No claws"), f"claws-{count}", names.CLAWS)


# Cues.

THEN_SET_UP = say("Set-up comes next.")
THEN_THE_RESULT = with_short(say("That ends the game."), say("Game over"))
THEN_THE_MARKET = with_short(say("The market comes next."), say("Next: market"))


def then(me: Monster) -> str:
    full = about(me, say("Then it is your turn."), say("Then it is {name}'s turn."))
    return with_short(full, about(me, say("Next: you"), say("Next: {name}")))
