"""The end of a round: the automa's income, and who starts the next."""

from dataclasses import dataclass, field

from games.kit import Card
from games.rajas import wording
from games.rajas.state import MOGUL_CHAMBER, Table, gain_worker


@dataclass
class Income:
    card: int
    fame: int
    money: int
    boat_steps: list[str] = field(default_factory=list)
    workers: list[str] = field(default_factory=list)
    """Where each new worker was waiting."""


def set_up(table: Table) -> Card:
    table.state.phase = "placing"
    return wording.set_up(table)


def move_markers(table: Table, card: int) -> Income:
    fame, money = table.data.face(card).income[table.options["level"]]
    table.state.fame += fame
    table.state.money += money
    table.trace("income", card=card, fame=fame, money=money)
    return Income(card, fame, money)


def take_income(table: Table) -> Card:
    state, tracks = table.state, table.data.tracks
    income = move_markers(table, state.last_card)
    for name, track, reached in (
        ("fame", tracks.fame, state.fame),
        ("money", tracks.money, state.money),
    ):
        income.boat_steps += _claim(table, "boat", name, track.boat_steps, reached)
        waiting = _claim(table, "worker", name, track.workers, reached)
        income.workers += [place for place in waiting if gain_worker(table)]
    if wording.BRIDGE.fact in table.objections:
        state.past_bridge = True
        income.workers += ["the bridge"] * gain_worker(table)
    state.phase = "scored"
    return wording.income(table, income)


def _claim(table: Table, reward: str, track: str, spaces: list[int], reached: int) -> list[str]:
    """Claims are remembered, so no correction of a marker can pay a reward twice."""
    claimed = table.state.rewards_claimed
    places = [f"{track} {space}" for space in spaces if space <= reached]
    fresh = [place for place in places if f"{reward} at {place}" not in claimed]
    claimed += [f"{reward} at {place}" for place in fresh]
    return fresh


def start_round(table: Table) -> Card:
    state = table.state
    automa_was_there = MOGUL_CHAMBER in state.own_spaces
    you_were_there = MOGUL_CHAMBER in (*state.taken_spaces, *table.objections)
    by_mogul = you_were_there or (automa_was_there and table.options["mogul"] == "first")
    state.automa_first = not you_were_there if by_mogul else not state.automa_first

    state.round += 1
    state.phase = "placing"
    state.unplaced = state.workers
    state.own_spaces, state.taken_spaces = [], []
    may_object = state.automa_first and not automa_was_there
    return wording.new_round(table, by_mogul=by_mogul, may_object=may_object)
