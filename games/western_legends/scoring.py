"""Final scoring: the base game's, applied to the automa. This is a house ruling."""

from typing import NamedTuple

from games.kit import Flow, Move
from games.western_legends.board import track_row
from games.western_legends.state import Table
from games.western_legends.wording import scores

TOKENS_SCORED = 3
MONEY_PER_LP = 60


class Holdings(NamedTuple):
    lp: int
    gear: int
    money: int
    wounds: int
    marshal: int
    wanted: int
    tokens: int


def itemise(own: Holdings, rival: Holdings) -> scores.Score:
    most_wanted = 3 if own.wanted > rival.wanted else 1
    track = most_wanted if own.wanted else track_row(own.marshal)
    return scores.Score(own.lp, own.gear, own.money // MONEY_PER_LP, -own.wounds, track, own.tokens)


def score_game(table: Table) -> Move:
    state = table.state
    table.begin("scoring")
    lp, gear, money, wounds, track, tokens, his_lp = yield from scores.your_holdings(table)
    yours = Holdings(lp, gear, money, wounds, max(track, 0), max(-track, 0), tokens)

    if table.options["tokens"] == "best":
        kept = sorted(state.tokens, reverse=True)[:TOKENS_SCORED]
    else:
        kept = table.rng.sample("tokens", state.tokens, TOKENS_SCORED)
    gear = sum(table.data.items[item].lp for item in state.upgraded)
    its = Holdings(
        state.lp, gear, state.money, state.wounds, state.marshal, state.wanted, sum(kept)
    )

    your_score, its_score = itemise(yours, its), itemise(its, yours)
    lead = sum(your_score) - sum(its_score)
    if his_lp >= max(sum(your_score), sum(its_score)):
        winner = "him"
    else:
        lead = lead or (yield from _tie_break(table, yours, its))
        winner = "you" if lead > 0 else "it" if lead else "both"
    return scores.final(winner, your_score, its_score, his_lp, kept)


def _tie_break(table: Table, yours: Holdings, its: Holdings) -> Flow[int]:
    """Above 0 if the player wins."""
    return (
        yours.marshal + yours.wanted - its.marshal - its.wanted
        or (yield from scores.your_nuggets()) - table.state.nuggets
        or its.wounds - yours.wounds
    )
