"""What the players can tell the box, and what comes next."""

from games.fully_automated.state import Phase, Seat
from games.fully_automated.wording import icons
from games.kit import Event, Objection, Reply, say, with_short

DONE = Reply(say("Done"), None)
HIRING_IS_OVER = Reply(with_short(say("Hiring is over"), say("End hiring")), None)
ALL_AWAKE = Reply(say("All awake"), None)
PAYDAY_IS_OVER = Reply(with_short(say("Payday is over"), say("End payday")), None)
NEXT_MONTH = Reply(say("Next month"), None)

RENAME = Event(say("Change a name"), "rename", "pencil")
GIVE = Event(say("Give coins"), "give", icons.COINS)
HIRE = Event(say("Hire or fire"), "hire", icons.JOB)
BUILD = Event(say("Build several robots"), "build", icons.ROBOT)
CONTRACT = Event(say("Print a contract"), "contract", "printer")
REVEAL = Event(say("Stachanov reveals"), "reveal", icons.SECRET)
NEW_DELEGATE = Event(say("New Delegate"), "delegate", icons.VOTE)
NEW_TREASURER = Event(say("New Treasurer"), "treasurer", icons.VOTE)
DECLARE = Event(with_short(say("Declare victory"), say("Claim a win")), "declare", "trophy")
BUILD_ONE = "first boss builds", "second boss builds"
"""The keys of the events that name a boss."""

OTHER_HOLDER = Objection(
    with_short(say("Pick someone else"), say("Someone else")), "other holder", "swap-horizontal"
)
WHOLE_SCRIPT = Objection(say("Whole script"), "whole script", "book-open")


def builds_one(boss: Seat, key: str) -> Event:
    return Event(say("{name} builds a robot", name=boss.name), key, icons.ROBOT)


def _with_room(cue: str) -> str:
    return with_short(cue, "")


LAST_CHANCE = say("Seize a robot now or lose.")
THEN_THE_RESULT = say("This ends the game.")
THEN_THE_VOTE = _with_room(say("Then the strike vote."))
THEN_PAY = _with_room(say("Then pay and rent."))
AGAINST_THE_BOSS: dict[Phase, str] = {
    "setup": _with_room(say("Then the first event.")),
    "event": _with_room(say("Then pick your jobs.")),
    "upkeep": _with_room(say("Then the next event.")),
}
MODERATED: dict[Phase, tuple[str, Reply[None]]] = {
    "setup": (_with_room(say("Then the box deals the roles.")), DONE),
    "deal": (_with_room(say("Then the workers hold elections.")), DONE),
    "union": (_with_room(say("Then the first month begins.")), DONE),
    "hiring": (_with_room(say("Then strike or work.")), HIRING_IS_OVER),
    "strike": (_with_room(say("Then production.")), DONE),
    "production": (_with_room(say("Then night falls.")), DONE),
    "night": ("", ALL_AWAKE),
    "payday": ("", PAYDAY_IS_OVER),
    "upkeep": ("", NEXT_MONTH),
}
"""The cue and the usual reply after each phase."""
