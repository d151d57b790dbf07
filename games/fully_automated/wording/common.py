"""What both modes say: names and coins, tokens, ballots, and who holds a red robot."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from games.fully_automated.components import HOLIDAY
from games.fully_automated.state import Seat, State, Table, Vote
from games.fully_automated.wording import icons, replies
from games.kit import (
    Assumption,
    Ballot,
    Card,
    Choice,
    Deed,
    Line,
    Order,
    Pick,
    PickMany,
    Reply,
    Secret,
    joined,
    listed,
    say,
    say_n,
    with_short,
)

T = TypeVar("T")

SEVERAL = "several"
"""The value of a list's first choice, which leads to the same list with boxes to tick."""
SEIZED = say("Robot seized")
HOLDING = say(
    "The workers choose who holds a red robot, which pays 1 coin a round. "
    "The box suggests whoever has least."
)
_ON_THE_BALLOT = {
    "work": say("Open hand: work"),
    "fist": say("Fist: strike"),
    "thumb": say("Thumb: the boss builds"),
}
_TO_INACTIVE = say("Flip {name}'s token\nto its inactive side.")
_TO_ACTIVE = say("Flip {name}'s token\nto its active side.")


def names(seats: Iterable[Seat]) -> str:
    return listed(seat.name for seat in seats)


def roll_call(seats: Iterable[Seat]) -> str:
    return joined(", ", (seat.name for seat in seats))


def row(left: str, right: str) -> str:
    return joined("\t", [left, right])


def people(seats: Iterable[Seat]) -> list[Choice[int]]:
    """By number, since a whole seat would put its role into the question's fingerprint."""
    return [Choice(seat.name, seat.number, icon=icons.WORKER) for seat in seats]


def seat_key(seat: Seat) -> str:
    return f"seat {seat.number}"


def coins(count: int) -> str:
    return say_n("{count}\xa0coin", "{count}\xa0coins", count=count)


def robots(count: int) -> str:
    return say_n("{count}\xa0robot", "{count}\xa0robots", count=count)


def level(players: str) -> str:
    return say_n("{count} player", "{count} players", count=int(players))


def gets_stressed(seat: Seat) -> Order:
    name = seat.name
    return Order(_TO_INACTIVE.fill(name=name), icons.STRESSED, _TO_ACTIVE.fill(name=name))


def recovers(seat: Seat) -> Order:
    name = seat.name
    return Order(_TO_ACTIVE.fill(name=name), icons.WELL, _TO_INACTIVE.fill(name=name))


def missed_the_rent(seats: Sequence[Seat]) -> list[Order]:
    orders = [_is_out(seat) for seat in seats if not seat.alive]
    if not (stressed := [seat for seat in seats if seat.alive]):
        return orders
    flip = say_n(
        "Flip {names}'s token\nto its inactive side, for missing the rent.",
        "Flip your tokens\nto the inactive side, {names}: you missed the rent.",
    )
    brief = say_n(
        "Flip {names}'s token\nto inactive: rent unpaid.",
        "Flip your tokens\nto inactive, {names}: rent unpaid.",
    )
    flip = with_short(flip, brief)
    back = say_n(
        "Flip {names}'s token\nto its active side.",
        "Flip your tokens\nto the active side, {names}.",
    )
    who = {"count": len(stressed), "names": names(stressed)}
    return [Order(flip.fill(**who), icons.STRESSED, back.fill(**who)), *orders]


def _is_out(seat: Seat) -> Order:
    leave = say("{name}: leave the game.\nYou missed the rent while stressed.")
    if seat.role == "boss":
        leave = say("{name}: leave the game.\nYou could not pay your upkeep.")
    back = say("{name}: rejoin the game.", name=seat.name)
    return Order(leave.fill(name=seat.name), icons.OUT, back)


def cannot_vote(seats: Sequence[Seat]) -> list[str]:
    """Why each of them is left out of a strike."""
    stressed = with_short(
        say_n("{names} is stressed, and cannot vote.", "{names} are stressed, and cannot vote."),
        say_n("{names} is stressed: no vote.", "{names} are stressed: no vote."),
    )
    jobless = with_short(
        say_n("{names} has no job, and cannot vote.", "{names} have no job, and cannot vote."),
        say_n("{names} has no job: no vote.", "{names} have no job: no vote."),
    )
    groups = [
        (stressed, [seat for seat in seats if seat.health == "stressed"]),
        (jobless, [seat for seat in seats if seat.health == "well"]),
    ]
    return [words.fill(count=len(group), names=names(group)) for words, group in groups if group]


def what_stress_does() -> Deed:
    words = say(
        "The stressed cannot strike. While play goes on, those who can pay {price} and the rent "
        "are offered a holiday."
    )
    return Deed(words.fill(price=coins(HOLIDAY)), icons.HOLIDAY)


def gifts(table: Table) -> str:
    if table.options["gifts"] == "on":
        return say("You may give each other coins. Report each gift with “Give coins”.")
    return say("Gifts are off: all keep their own coins.")


def one_or_several(
    nobody: str, choices: Sequence[Choice[T]], several: str, **parts: Any
) -> Pick[T | str | None]:
    """It opens on `nobody`, with `several` just above it, where a long list cannot hide it."""
    tick = Choice(several, SEVERAL, icon="format-list-bulleted")
    above, below = (tick, choices) if choices[1:] else (choices[0], [])
    listing: list[Choice[T | str | None]] = [above, Choice(nobody, None, icon="check"), *below]
    return Pick(choices=listing, selected=1, **parts)


def tick_each(asked: Pick[Any]) -> PickMany[Any]:
    return PickMany(
        topic=f"several: {asked.topic}",
        headline=say("Tick each one"),
        icon=asked.icon,
        choices=[choice for choice in asked.choices if choice.value not in (None, SEVERAL)],
        why=asked.why,
    )


def ballot(voter: Seat, keys: Sequence[Vote], stake: Sequence[Line]) -> Secret[Vote]:
    return Secret(
        topic="ballot",
        seat=voter.number,
        facts={"seat": voter.number},
        headline=say("Pass to {name}", name=voter.name),
        icon=icons.VOTE,
        lines=[Order(say("Vote unseen."), icons.SECRET), *stake],
        why=[
            say("Each vote has a key of its own, and the keys are shuffled for every voter."),
            say("Nothing shows until all the votes are in."),
        ],
        hidden=Ballot(
            topic="ballot",
            headline=say("{name} votes", name=voter.name),
            replies=[Reply(_ON_THE_BALLOT[vote], vote, icons.GESTURES[vote]) for vote in keys],
        ),
    )


def unless_another_holds_it(holder: Seat) -> Assumption:
    agreed = with_short(
        say("if the workers agree to give it to {name}"), say("if agreed, give it to {name}")
    )
    return Assumption(agreed.fill(name=holder.name), replies.OTHER_HOLDER)


def who_holds_it(state: State, headline: str) -> Pick[int]:
    def choice(seat: Seat) -> Choice[int]:
        means = [robots(seat.robots), *([] if state.moderated else [coins(seat.coins)])]
        return Choice(row(seat.name, joined(", ", means)), seat.number)

    return Pick(
        topic="holder",
        headline=headline,
        icon=icons.ROBOT,
        lines=[say("Workers: choose its holder.")],
        choices=[*map(choice, state.living)],
        why=[HOLDING],
    )


def robot_of(late: Seat) -> str:
    return say("{name}'s red robot", name=late.name)


def robot_passed_on(late: Seat, heir: Seat, *, assumed: bool) -> Card:
    both = {"heir": heir.name, "late": late.name}
    give = say("Give {heir} a red robot\nthat {late} held.")
    if assumed:
        give = say("Take a red robot\nfrom {late}. Proposal: {heir} holds it.")
    order = Order(
        give.fill(**both),
        icons.ROBOT,
        say("Give {late} the red robot\nback from {heir}.", **both),
    )
    return Card(
        topic="inheritance",
        headline=say("A robot passes on"),
        icon=icons.ROBOT,
        lines=[order, *[unless_another_holds_it(heir)] * assumed],
        why=[say("Our ruling: a red robot is a common good, so it outlives its holder."), HOLDING],
    )
