"""What the player can tell the box, and who acts next."""

from games.kit import Assumption, Event, Objection, Reply, say, with_short
from games.rajas.state import HARBOUR, MOGUL_CHAMBER, QUARRY

TOOK_MY_TURN = Reply(say("I took my turn"), None)
ROUND_IS_OVER = Reply(say("Round is over"), None)
BRIDGE = Event(say("Its boat passed the bridge"), "bridge", "bridge")
EARLIER_BRIDGE = Objection(BRIDGE.label, "bridge", "bridge")
"""For a placement that does not move the boat, which must stay on show until it is done."""
YOUR_MOGUL = Objection(
    with_short(say("I was at the Great Mogul"), say("I did visit")), MOGUL_CHAMBER, "crown"
)
MARGIN = Objection(say("Record the winning margin"), "margin")
LATE_MOGUL = Event(say("I was at the Mogul last round"), "mogul", "crown")
YOUR_MARKERS_MET = Event(say("My markers met"), "your-markers-met", "flag")
ITS_MARKERS_MET = Event(say("Its markers met"), "its-markers-met", "flag")

SHORT_OF_THE_BRIDGE = Assumption(
    with_short(say("if its boat does not pass the bridge"), say("say if it passes the bridge")),
    BRIDGE,
)
MARKERS_APART = Assumption(
    with_short(say("if its two markers do not meet"), say("say if its markers meet")),
    ITS_MARKERS_MET,
)
NOT_YOUR_MOGUL = Assumption(
    say("if you did not visit the Great Mogul last round:"),
    YOUR_MOGUL,
)


def is_free(space: str) -> Assumption:
    if space in (QUARRY, HARBOUR):
        return Assumption(
            with_short(say("if a space is free"), say("if a slot is free")),
            Objection(say("It is full"), space, "cancel"),
        )
    return Assumption(say("if the space is free"), Objection(say("It is taken"), space, "cancel"))


NEXT_TO_ACT = {
    "you": (with_short(say("Then take your turn."), ""), TOOK_MY_TURN),
    "automa": ("", Reply(say("To its turn"), None)),
    "income": (with_short(say("Its income comes next."), ""), Reply(say("To its income"), None)),
    "rest of the round": (
        say("Then finish your round."),
        ROUND_IS_OVER,
    ),
}
"""The cue and the usual reply. On the smallest panel, that reply may say it all."""
