"""Whose secret choices an input touches, so that none comes or goes without being named."""

from collections.abc import Sequence
from typing import Any

from games.engine.identity import Given
from games.engine.position import Position
from games.engine.runner import Run
from games.engine.steps import Step
from games.kit import Ask, Prompt, Seat, Secret, listed, say, say_n


def offers_a_choice(prompt: Prompt[Any]) -> bool:
    """Reading a role is no choice."""
    if not isinstance(prompt, Secret):
        return False
    return not isinstance(prompt.hidden, Ask) or len(prompt.hidden.replies) > 1


def seats_between(earlier: Step, later: Position) -> list[int]:
    """Those who have chosen, or whose choice was dropped, on the way from one to the other."""
    before = earlier.position.answers
    after = later.answers if later[:2] == earlier.position[:2] else ()
    seats = {given.seat for given in (*before, *after)} - {0}
    if earlier.end or not (seats and offers_a_choice(earlier.prompt)):
        return []
    return sorted(seat for seat in seats if _of(seat, before) != _of(seat, after))


def undone(seats: Sequence[int], people: Sequence[Seat], now: Run) -> list[str]:
    standing = now.gathering.given if now.gathering else {}
    earlier = say("{name}'s secret choice is as it was before.")
    gone = say("{name}'s secret choice is taken back. {name} must choose again.")
    return [
        (earlier if seat.number in standing else gone).fill(name=seat.name)
        for seat in people
        if seat.number in seats
    ]


def redone(seats: Sequence[int], people: Sequence[Seat]) -> list[str]:
    again = say("{name}'s secret choice counts again.")
    return [again.fill(name=seat.name) for seat in people if seat.number in seats]


def dropped(seats: Sequence[int], people: Sequence[Seat]) -> list[str]:
    names = [seat.name for seat in people if seat.number in seats]
    line = say_n(
        "The secret choice of {names} is dropped.", "The secret choices of {names} are dropped."
    )
    return [line.fill(count=len(names), names=listed(names))] if names else []


def _of(seat: int, answers: Sequence[Given]) -> list[Given]:
    return [given for given in answers if given.seat == seat]
