"""The scores that the box kept, round by round, and where they moved the most."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from firmware.play import gauges
from firmware.play.past import SavedPast
from games.kit import Card, Deed, Gauge, Mat, Plot, Track, joined, say

SWINGS = 3


class _Standing(NamedTuple):
    round: int
    scores: Mat


def race(past: SavedPast) -> list[Card]:
    """None if no score ever moved, or if the game kept no count of its rounds."""
    standings = _after_each_round(past)
    end, unit = standings[-1], gauges.clock(past.game, past.last).label
    known = [(gauge, _values(standings, place)) for place, gauge in enumerate(end.scores.gauges)]
    moved = [(gauge, values) for gauge, values in known if len(set(values)) > 1]
    if not (moved and end.round):
        return []
    shown = [each for each in known if each[1]] if past.game.scores else moved
    top = max(gauge.out_of or 1 for gauge, _ in shown)
    plot = Plot([Track(gauge.label, values) for gauge, values in shown], unit, 0, end.round, top)
    steps = [
        (gauge, standings[at].round, values[at - 1], values[at])
        for gauge, values in moved
        for at in range(1, len(values))
        if values[at] != values[at - 1]
    ]
    biggest = sorted(steps, key=lambda each: (-abs(each[3] - each[2]), -each[1]))[:SWINGS]
    swings = [_swing(unit, *each) for each in sorted(biggest, key=lambda each: each[1])]
    headline = joined("\t", filter(None, [say("The race"), end.scores.owner]))
    return [
        Card(topic="race", headline=headline, lines=[plot]),
        Card(topic="swings", headline=say("Biggest swings"), lines=swings),
    ]


def _after_each_round(past: SavedPast) -> list[_Standing]:
    """The start comes first. Each round's end is found by halving, so most steps go unread."""
    table_before = cache(past.table_before)

    @cache
    def round_at(number: int) -> int:
        return int(gauges.clock(past.game, table_before(number)).value)

    def ends_within(first: int, last: int) -> list[int]:
        if round_at(first) == round_at(last):
            return []
        if last - first == 1:
            return [first]
        middle = (first + last) // 2
        return [*ends_within(first, middle), *ends_within(middle, last)]

    ends = {round_at(each): each for each in [*ends_within(0, past.length), past.length]}
    final = round_at(past.length)
    played = sorted((round_, end) for round_, end in ends.items() if 0 < round_ < final)
    return [
        _Standing(round_, gauges.scores(past.game, table_before(end)))
        for round_, end in [(0, ends.get(0, 0)), *played, (final, past.length)]
    ]


def _values(standings: Sequence[_Standing], place: int) -> list[int]:
    """Of one of the final gauges, or none if it was not there throughout. Its label may change."""
    final, values = standings[-1].scores.gauges, []
    for _, mat in standings:
        same = [gauge for gauge in mat.gauges if gauge.label == final[place].label]
        if len(same) != 1 and len(mat.gauges) != len(final):
            return []
        values.append(int((same[0] if len(same) == 1 else mat.gauges[place]).value))
    return values


def _swing(unit: str, gauge: Gauge, round_: int, before: int, after: int) -> Deed:
    words = joined(": ", [joined(" ", [unit, str(round_)]), gauge.label])
    icon = gauge.icon or ("arrow-up" if after > before else "arrow-down")
    return Deed(words, icon, f"{before}\xa0→\xa0{after}")
