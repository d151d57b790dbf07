"""What the recap needs to know of this game. The box learns the Glory only at the end."""

from collections import Counter

from games.emberheart.components import Location
from games.emberheart.state import Table, has_attributes
from games.emberheart.wording import names
from games.kit import Card, Contestant, Deed, Gauge, Mat, Past, say, say_n
from games.kit.game import Options


def scores(table: Table) -> Mat:
    tracks = enumerate(table.state.tracks if has_attributes(table) else (), 1)
    gauges = [Gauge(names.TRACKS[n], space, names.track_icon(n)) for n, space in tracks]
    return Mat(say("Its tracks"), gauges)


def recap(past: Past) -> list[Card]:
    by_round: dict[int, list[Location]] = {}
    for table in past.tables():
        if table.state.crests:
            by_round[table.state.round] = [crest.location for crest in table.state.crests]
    visits = Counter(location for placed in by_round.values() for location in placed)
    crests = say_n("{count} Crest", "{count} Crests")
    lines = [
        Deed(names.LOCATIONS[location], names.CREST, crests.fill(count=count))
        for location, count in visits.most_common()
    ]
    return [Card(topic="visits", headline=say("Where Draco went"), lines=lines)] if lines else []


def contestants(past: Past) -> list[Contestant]:
    result, draco_started = past.result, next(past.tables()).state.draco_first
    return [
        Contestant(say("You"), result.outcome != "lost", result.your_score, not draco_started),
        Contestant(say("Draco"), result.outcome != "won", result.automa_score, draco_started),
    ]


def levels(options: Options) -> list[Options]:
    return [{**options, "difficulty": level} for level in names.DIFFICULTIES]
