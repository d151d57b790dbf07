"""What the recap, the records and the coach need to know of this game."""

from math import ceil
from typing import Any

from games.king_of_tokyo.state import WINNING_POINTS, Table, is_tracked
from games.king_of_tokyo.wording import names
from games.kit import Card, Contestant, Flow, Gauge, Mat, Past, Prompt, say
from games.kit.game import Options

STRENGTHS = "classic", "veteran", "expert"


def clock(table: Table) -> Gauge:
    state = table.state
    if state.phase == "setup":
        return Gauge(say("Round"), 0)
    return Gauge(
        say("Round"), state.round if state.phase == "buy" else ceil(round(state.rounds, 6))
    )


def scores(table: Table) -> Mat:
    tracked = [me for me in table.state.monsters if is_tracked(table, me)]
    icon = names.DIAL_ICONS["points"]
    gauges = [Gauge(names.name(me), me.points, icon, WINNING_POINTS) for me in tracked]
    return Mat(names.DIALS["points"], gauges)


def contestants(past: Past) -> list[Contestant]:
    last: Table = past.last
    first = next((t.state.turn for t in past.tables() if t.state.phase != "setup"), None)
    winners = last.state.winners() or ()
    return [
        Contestant(
            names.name(me),
            me in winners,
            me.points if is_tracked(last, me) else None,
            me.seat == first,
        )
        for me in last.state.monsters
    ]


def levels(options: Options) -> list[Options]:
    """A step down makes the strongest AIs weaker, and a step up makes the weakest stronger."""
    seats = options["monsters"].split(",")
    present = [rank for rank, kind in enumerate(STRENGTHS) if kind in seats]

    def changed(old: int, new: int) -> list[Options]:
        if not 0 <= new < len(STRENGTHS):
            return []
        kinds = [STRENGTHS[new] if kind == STRENGTHS[old] else kind for kind in seats]
        return [{**options, "monsters": ",".join(kinds)}]

    if not present:
        return []
    return [*changed(present[-1], present[-1] - 1), options, *changed(present[0], present[0] + 1)]


def is_only_watched(options: Options) -> bool:
    return "human" not in options["monsters"].split(",")


def recap(past: Past) -> list[Card]:
    """The imports are late here and below, to keep the expert out of start-up."""
    from games.king_of_tokyo.coach.review import review

    return review(past)


def coach(table: Table, prompt: Prompt[Any]) -> Flow[None] | None:
    def advice() -> Flow[None]:
        from games.king_of_tokyo.coach.advice import advise

        return (yield from advise(table, prompt))

    return advice() if table.state.people and table.state.phase != "setup" else None
