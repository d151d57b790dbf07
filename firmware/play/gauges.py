"""The numbers of any game that say how far it has come, and how it stands."""

import re
from math import ceil
from typing import Any

from games.kit import Gauge, Mat, Stat, Table, TableLine, joined, say
from games.kit.game import AnyGame

BRIEF_STATS = 8
_COUNTS_TIME_OR_CARDS = re.compile(r"round|round_turn|turn|cards_left(\..*)?")


def table_view(game: AnyGame, table: Table[Any, Any]) -> tuple[TableLine, ...]:
    if game.table_view:
        return tuple(game.table_view(table))
    gauges = [_gauge(stat) for stat in game.status(table) if stat.brief][:BRIEF_STATS]
    return (Mat("", gauges),) if gauges else ()


def clock(game: AnyGame, table: Table[Any, Any]) -> Gauge:
    if game.clock:
        return game.clock(table)
    stats = {s.key: s for s in game.status(table) if type(s.value) is int and s.label}
    turn = stats.get("turn")
    if stat := stats.get("round") or (turn if turn and turn.brief else None):
        return Gauge(stat.label, int(str(stat.value)))
    return Gauge(say("Round"), ceil(game.rounds(table)))


def stage(game: AnyGame, table: Table[Any, Any]) -> str:
    """`Round 3`."""
    now = clock(game, table)
    return joined(" ", [now.label, now.reading]) if now.value else say("Set-up")


def scores(game: AnyGame, table: Table[Any, Any]) -> Mat:
    """Only whole numbers that the table view shows, or would show, so none is a secret."""
    if game.scores:
        return game.scores(table)
    stats = game.status(table)
    others = {s.label for s in stats if _COUNTS_TIME_OR_CARDS.fullmatch(s.key)}
    mats = [line for line in table_view(game, table) if isinstance(line, Mat)]
    mats = mats or [Mat("", [_gauge(stat) for stat in stats if stat.brief])]
    gauges = [
        Gauge(joined(": ", [mat.owner, label]) if mats[1:] and mat.owner else label, int(n), icon)
        for mat in mats
        for label, n, icon, _ in mat.gauges
        if label not in others and re.fullmatch(r"-?[0-9]{1,15}", str(n))
    ]
    return Mat("", gauges)


def _gauge(stat: Stat) -> Gauge:
    is_a_number = type(stat.value) is int and stat.shown == str(stat.value)
    return Gauge(stat.label, int(stat.shown) if is_a_number else stat.shown, stat.icon)
