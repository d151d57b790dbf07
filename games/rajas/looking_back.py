"""What the recap needs to know of this game. The box never sees your own markers."""

from games.kit import Contestant, Gauge, Mat, Past, say
from games.rajas.state import Table
from games.rajas.wording import names


def scores(table: Table) -> Mat:
    state = table.state
    fame = Gauge(say("Fame"), state.fame, names.FAME)
    return Mat(say("Its markers"), [fame, Gauge(say("Money"), state.money, names.MONEY)])


def contestants(past: Past) -> list[Contestant]:
    you_won, it_started = past.result.outcome == "won", next(past.tables()).state.automa_first
    return [
        Contestant(say("You"), you_won, started=not it_started),
        Contestant(say("Automa"), not you_won, started=it_started),
    ]
