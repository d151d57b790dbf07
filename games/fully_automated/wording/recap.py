"""The strikes of a finished game."""

from collections.abc import Sequence

from games.fully_automated.state import State
from games.fully_automated.wording import icons
from games.fully_automated.wording.common import names, robots
from games.kit import Card, Deed, Gauge, Line, joined, say, say_n


def clock(state: State) -> Gauge:
    return Gauge(say("Month") if state.moderated else say("Round"), state.round)


def strikes(votes: Sequence[tuple[State, State]]) -> Card:
    lines: list[Line] = [_strike(*vote) for vote in votes] or [say("Nobody ever struck.")]
    return Card(topic="strikes", headline=say("The strikes"), icon=icons.STRIKE, lines=lines)


def _strike(before: State, after: State) -> Deed:
    strikers, when = [seat for seat in after.seats if seat.striking], clock(after)
    who = say_n("{when}: {names} struck.", "{when}: {names} struck.").fill(
        when=joined("\xa0", [when.label, when.reading]), names=names(strikers), count=len(strikers)
    )
    seized, outcome = after.red - before.red, []
    if seized > 0:
        outcome.append(say("A robot was seized."))
    if built := after.blue + seized - before.blue + after.automa.ordered - before.automa.ordered:
        outcome.append(say("The boss had to build {robots}.", robots=robots(built)))
    if after.must_build and after.must_build != before.must_build:
        outcome.append(say("{name} had to build a robot.", name=after.seat(after.must_build).name))
    words = joined(" ", [who, *(outcome or [say("It failed.")])])
    return Deed(words, icons.STRIKE if outcome else "cancel")
