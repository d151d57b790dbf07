"""Electing the Delegate and the Treasurer."""

from collections.abc import Sequence

from games.fully_automated.state import Seat, State
from games.fully_automated.wording import icons
from games.fully_automated.wording.common import row
from games.kit import Card, Choice, Deed, Line, Order, Pick, say, say_n, with_short

_DELEGATE = say("Only the Delegate can call a strike, and has the last word on spending the fund.")
_TREASURER = say("The Treasurer keeps the solidarity fund in view, on its card.")
_MAJORITY = say(
    "Our ruling: it takes more than half of the living workers. A tie keeps the holder."
)


def _election(
    state: State, candidates: Sequence[Seat], holder: int, topic: str, headline: str, duty: str
) -> Pick[int]:
    def choice(seat: Seat) -> Choice[int]:
        offices = {
            state.treasurer: say("is Treasurer"),
            state.delegate: say("is Delegate"),
            holder: say("stays in office"),
        }
        office = offices.get(seat.number)
        return Choice(
            row(seat.name, office) if office else seat.name, seat.number, icon=icons.WORKER
        )

    votes = with_short(
        say_n(
            "The workers vote. It takes {count} vote.", "The workers vote. It takes {count} votes."
        ),
        say_n("It takes {count} worker's vote.", "It takes {count} workers' votes."),
    )
    lines = [Deed(votes.fill(count=len(candidates) // 2 + 1), icons.VOTE)]
    if holder and not state.seat(holder).alive:
        lines.insert(0, Deed(say("{name} is out.", name=state.seat(holder).name), icons.OUT))
    return Pick(
        topic=topic,
        headline=headline,
        icon=icons.VOTE,
        lines=lines,
        choices=[*map(choice, candidates)],
        why=[duty, _MAJORITY],
    )


def elect_delegate(state: State, candidates: Sequence[Seat]) -> Pick[int]:
    headline = say("Elect a Delegate")
    return _election(state, candidates, state.delegate, "delegate", headline, _DELEGATE)


def elect_treasurer(state: State, candidates: Sequence[Seat]) -> Pick[int]:
    headline = say("Elect a Treasurer")
    return _election(state, candidates, state.treasurer, "treasurer", headline, _TREASURER)


def officers(state: State, old_delegate: int, old_treasurer: int) -> Card:
    delegate, treasurer = state.seat(state.delegate).name, state.seat(state.treasurer).name
    lines: list[Line] = [
        Deed(say("{name} is the Delegate.", name=delegate), icons.STRIKE),
        Deed(say("{name} is the Treasurer.", name=treasurer), icons.FUND),
    ]
    if state.treasurer != old_treasurer:
        take = say("{name}: take the fund\nand keep it in view.", name=treasurer)
        lines.append(Order(take, icons.FUND, say("{name}: hand the fund back.", name=treasurer)))
    undo = []
    if old_delegate not in (0, state.delegate):
        undo.append(say("{name} is the Delegate again.", name=state.seat(old_delegate).name))
    return Card(
        topic="officers",
        headline=say("The union"),
        icon=icons.WORKERS,
        lines=lines,
        why=[_DELEGATE, _TREASURER, _MAJORITY],
        undo=undo,
    )
