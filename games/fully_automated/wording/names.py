"""What the seats are called."""

from collections.abc import Sequence

from games.fully_automated.state import Seat, State
from games.fully_automated.wording import icons
from games.fully_automated.wording.common import names, row
from games.kit import Card, Choice, Deed, Order, Pick, say

_WHY = [say("A name only tells the seats apart. Try the one with your initial.")]


def take_your_seats(state: State) -> Order:
    order = say("Take these names,\nclockwise: {names}.", names=names(state.seats))
    return Order(order, icons.WORKERS)


def whose_name(state: State) -> Pick[int]:
    seats = [
        Choice(row(seat.name, say("seat {number}", number=seat.number)), seat.number)
        for seat in state.seats
    ]
    return Pick(topic="whose name", headline=say("Change which name?"), choices=seats, why=_WHY)


def which_name(seat: Seat, free: Sequence[str]) -> Pick[str]:
    offered = free if seat.name in free else [seat.name, *free]
    return Pick(
        topic="name",
        headline=say("New name for {name}", name=seat.name),
        choices=[Choice(name, name) for name in offered],
        selected=offered.index(seat.name),
        why=_WHY,
    )


def renamed(state: State) -> Card:
    seating = say("Clockwise, you are {names}.", names=names(state.seats))
    return Card(
        topic="renamed", headline=say("Names"), lines=[Deed(seating, icons.WORKERS)], why=_WHY
    )
