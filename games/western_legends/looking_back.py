"""What the recap needs to know of this game. The box learns the others' LP only at the end."""

from games.kit import Contestant, Gauge, Mat, Past, say
from games.western_legends.state import Table
from games.western_legends.wording import icons, names


def clock(table: Table) -> Gauge:
    return Gauge(say("Round"), table.state.round if table.state.phase != "setup" else 0)


def scores(table: Table) -> Mat:
    goal = int(table.options["length"])
    return Mat(say("LP"), [Gauge(names.automa(table.state), table.state.lp, icons.LP, goal)])


def contestants(past: Past) -> list[Contestant]:
    """Only the summary, which ends with it, keeps the Man in Black's score."""
    result, state = past.result, past.last.state
    his, its = int(result.summary.rpartition(" ")[2]), result.automa_score or 0
    he_won = his >= max(its, result.your_score or 0)
    return [
        Contestant(say("You"), result.outcome != "lost", result.your_score, not state.automa_first),
        Contestant(say("Automa"), result.outcome != "won" and not he_won, its, state.automa_first),
        Contestant(say("Man in Black"), he_won, his),
    ]
