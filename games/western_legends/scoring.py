"""Final scoring: the base game's, applied to the automa. This is a house ruling."""

from typing import NamedTuple

from games.kit import Flow, Move
from games.western_legends.board import MONEY_PER_LP, track_row
from games.western_legends.state import State, Table
from games.western_legends.wording import scores

TOKENS_SCORED = 3
MOST_WANTED_LP = 3


class Holdings(NamedTuple):
    lp: int
    gear: int
    money: int
    wounds: int
    marshal: int
    wanted: int
    tokens: int


def itemise(own: Holdings, *, most_wanted: bool) -> scores.Score:
    track = track_row(own.marshal)
    if own.wanted:
        track = MOST_WANTED_LP if most_wanted else 1
    return scores.Score(own.lp, own.gear, own.money // MONEY_PER_LP, -own.wounds, track, own.tokens)


def score_game(table: Table) -> Move:
    state = table.state
    table.begin("scoring")
    yours = your_items = None
    if (yield from scores.how_to_score()):
        *held, his_lp = yield from scores.your_holdings(table)
        yours = Holdings(*held)
        yours = yours._replace(marshal=0) if yours.wanted else yours  # nobody is on both tracks
        your_items = itemise(yours, most_wanted=yours.wanted > state.wanted)
        your_total, most_wanted = sum(your_items), state.wanted > yours.wanted
    else:
        your_total, his_lp = yield from scores.totals(table)
        most_wanted = state.wanted > 0 and (yield from scores.is_most_wanted(state))

    kept = _tokens_kept(table)
    gear = sum(table.data.items[item].lp for item in state.upgraded)
    its = Holdings(
        state.lp, gear, state.money, state.wounds, state.marshal, state.wanted, sum(kept)
    )
    its_items = itemise(its, most_wanted=most_wanted)

    lead, best, tie_break = your_total - sum(its_items), max(your_total, sum(its_items)), None
    if his_lp >= best:
        winner, tie_break = "him", "him" if his_lp == best else None
    else:
        if not lead:
            lead, tie_break = yield from _break_tie(table.state, yours)
        winner = "you" if lead > 0 else "it" if lead else "both"
    final = scores.Final(winner, tie_break, your_total, your_items, its_items, his_lp, kept)
    return scores.result(state, final)


def _tokens_kept(table: Table) -> list[int]:
    if table.options["tokens"] == "best":
        return sorted(table.state.tokens, reverse=True)[:TOKENS_SCORED]
    return table.rng.sample("tokens", table.state.tokens, TOKENS_SCORED)


def _break_tie(state: State, yours: Holdings | None) -> Flow[tuple[int, str]]:
    """The player's lead, and what decided it. Only what is needed and unknown is asked."""
    [track] = [yours.marshal + yours.wanted] if yours else (yield from scores.your_track())
    if lead := track - state.marshal - state.wanted:
        return lead, "track"
    [nuggets] = yield from scores.your_nuggets()
    if lead := nuggets - state.nuggets:
        return lead, "nuggets"
    [wounds] = [yours.wounds] if yours else (yield from scores.your_wounds())
    lead = state.wounds - wounds
    return lead, "wounds" if lead else "nothing"
