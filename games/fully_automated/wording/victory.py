"""Declaring a victory, and the last card of a game in either mode."""

from collections.abc import Sequence
from typing import Literal

from games.fully_automated.state import WINNING_SIDE, Ending, Seat, Table, deal_of
from games.fully_automated.wording import common, icons
from games.fully_automated.wording.common import coins, names, row, seat_key
from games.kit import Card, Choice, Deed, Field, Numbers, Pick, Result, joined, say, say_n

_ENDINGS: dict[Ending, tuple[str, str]] = {
    "all dead": (
        say("Every worker is out."),
        say("If all the workers die, nobody wins."),
    ),
    "automation": (
        say("Full automation! You have as many red robots as living workers."),
        say("Our ruling: full automation beats any other victory in the same round."),
    ),
    "blue robots": (
        say("Robots replace you."),
        say("The boss wins with as many blue robots as there are living workers."),
    ),
    "no events": (
        say("The events have run out."),
        say("The boss wins when the event deck ends."),
    ),
    "no bosses": (
        say("Both bosses are out."),
        say("If both bosses are out, the surviving workers win."),
    ),
    "monopoly": (
        say("The other boss is out."),
        say("If one boss is out, the other has a monopoly."),
    ),
    "fortune": (
        say("A boss's fortune is made."),
        say("A boss wins by showing the target. Our ruling: the richer wins; ties are shared."),
    ),
    "own business": (
        say("A small business opens."),
        say("A Little Bourgeois wins by showing the target. Our ruling: that beats a boss."),
    ),
}
_ALL_WORKERS_COUNT = say("Full automation! There is a red robot for every worker, living or dead.")
_HEADLINES = {
    "nobody": say("Nobody wins"),
    "workers": say("The workers win"),
    "boss": say("The boss wins"),
}


def result(table: Table, how: Ending, winners: Sequence[Seat] = (), *, early: bool = False) -> Card:
    """It names no role but a winner's, so an ending entered by mistake can be undone unspoilt."""
    state = table.state
    side, (line, rule) = WINNING_SIDE[how], _ENDINGS[how]
    if state.moderated and how == "automation":
        line = _ALL_WORKERS_COUNT
    if winners:
        headline = say_n("{names} wins", "{names} win", names=names(winners), count=len(winners))
    else:
        headline = _HEADLINES[side]
    outcome: Literal["played", "won", "lost"] = "won" if side == "workers" else "lost"
    rounds = say_n("{count} round", "{count} rounds", count=state.round)
    if state.moderated:
        outcome, rounds = "played", say_n("{count} month", "{count} months", count=state.round)
    icon = icons.OUT if side == "nobody" else icons.BOSS if outcome == "lost" else "trophy"
    robots = say("Robots: {blue} blue, {red} red.", blue=state.blue, red=state.red)
    lines = [Deed(line, icon), Deed(robots, icons.ROBOT)]
    why = [rule, say("Living workers: {count}.", count=len(state.living))]
    if early:
        lines.insert(1, Deed(say("No strike can stop it now."), icons.STRIKE))
        why.append(say("Nothing left in this round could save the workers, so it is not played."))
    lines.append(Deed(say("It took {rounds}.", rounds=rounds), "timer-sand"))
    if state.moderated:
        lines.append(Deed(say("You may now show all roles."), icons.SECRET))
    return Card(
        topic="result",
        headline=headline,
        icon=icon,
        lines=lines,
        why=why,
        keepsake=True,
        result=Result(outcome, joined(", ", [headline, rounds]), [side]),
    )


def _targets(table: Table) -> list[str]:
    deal, state = deal_of(table), table.state
    return [
        say("A boss needs {coins}.", coins=coins(deal.boss_target)),
        say(
            "A Little Bourgeois needs {coins}, and must show the role.",
            coins=coins(deal.bourgeois_target),
        ),
        say(
            "The workers have {red} of the {goal} red robots that they need. "
            "The box calls their victory itself.",
            red=state.red,
            goal=state.red_needed,
        ),
    ]


def _target(table: Table, seat: Seat) -> int:
    deal = deal_of(table)
    return deal.boss_target if seat.role == "boss" else deal.bourgeois_target


def who_declares(table: Table) -> Pick[int | str | None]:
    def choice(seat: Seat) -> Choice[int]:
        needs = say("needs {coins}", coins=coins(_target(table, seat)))
        icon = icons.BOSS if seat.role == "boss" else icons.WORKER
        return Choice(row(seat.name, needs), seat.number, icon=icon)

    seats = [seat for seat in (*table.state.bosses, *table.state.workers) if seat.alive]
    return common.one_or_several(
        say("Nobody after all"),
        [*map(choice, seats)],
        say("Several players"),
        topic="claimants",
        headline=say("Who declares victory?"),
        icon="trophy",
        why=_targets(table),
    )


def count_the_coins(table: Table, claimants: Sequence[Seat]) -> Numbers:
    label = say("{name}'s coins")
    return Numbers(
        topic="claimed coins",
        headline=say("Count the coins shown"),
        icon=icons.COINS,
        fields=[
            Field(label.fill(name=seat.name), 0, range(200), by_tens=True, key=seat_key(seat))
            for seat in claimants
        ],
        why=_targets(table),
    )


def claims_fail(table: Table, claims: Sequence[tuple[Seat, int]]) -> Card:
    def reason(seat: Seat, shown: int) -> str:
        short = _target(table, seat) - shown
        if short > 0:
            return say("{name} is {coins} short.", name=seat.name, coins=coins(short))
        return say("{name} showed no Little Bourgeois.", name=seat.name)

    return Card(
        topic="no victory",
        headline=say("No claim stands"),
        icon="cancel",
        lines=[Deed(reason(*claim), "cancel") for claim in claims] or [say("Nobody has declared.")],
        why=_targets(table),
    )
