"""The end of a round: the automa's income, and who starts the next."""

from typing import Literal

from games.kit import Card
from games.rajas.decisions import Income, Reward
from games.rajas.standby import with_standby
from games.rajas.state import MOGUL_CHAMBER, Table, gain_worker
from games.rajas.wording import rounds as wording


def set_up(table: Table) -> Card:
    table.state.phase = "placing"
    card = with_standby(table, wording.set_up(table))
    return card.with_replies(card.replies[:1])


def move_markers(table: Table, card: int) -> Income:
    fame, money = table.data.face(card).income[table.options["level"]]
    table.state.fame += fame
    table.state.money += money
    table.trace("income", card=card, fame=fame, money=money)
    return Income(card, fame, money)


def take_income(table: Table) -> Card:
    state = table.state
    income = move_markers(table, state.last_card)
    income.boat_steps = claim_rewards(table, "boat_steps")
    for reward in claim_rewards(table, "workers"):
        (income.workers if gain_worker(table) else income.workers_left).append(reward)
    state.phase = "scored"
    return with_standby(table, wording.income(table, income))


def claim_rewards(table: Table, kind: Literal["workers", "boat_steps"]) -> list[Reward]:
    """Those newly reached. Claims are remembered, so no correction pays a reward twice."""
    state, tracks = table.state, table.data.tracks
    markers = [("fame", tracks.fame, state.fame), ("money", tracks.money, state.money)]
    reached = {
        f"{kind} at {name} {space}": Reward(name, space)
        for name, track, marker in markers
        for space in getattr(track, kind)
        if space <= marker
    }
    fresh = [claim for claim in reached if claim not in state.rewards_claimed]
    state.rewards_claimed += fresh
    return [reached[claim] for claim in fresh]


def start_round(table: Table) -> Card:
    state = table.state
    automa_was_there = MOGUL_CHAMBER in state.own_spaces
    you_were_there = MOGUL_CHAMBER in (*state.taken_spaces, *table.objections)
    by_mogul = you_were_there or (automa_was_there and table.options["mogul"] == "first")
    was_first = state.automa_first
    state.automa_first = not you_were_there if by_mogul else not state.automa_first

    state.round += 1
    state.phase = "placing"
    state.unplaced = state.workers
    state.own_spaces, state.taken_spaces = [], []
    state.mogul_assumed = state.automa_first and not automa_was_there
    card = wording.new_round(
        table, by_mogul=by_mogul, changes_hands=was_first != state.automa_first
    )
    return with_standby(table, card)


def your_mogul_reported_late(table: Table) -> Card:
    """Our ruling: the workers that are on the board stay there."""
    table.state.automa_first = table.state.mogul_assumed = False
    return with_standby(table, wording.you_were_first(table))


def correct_the_first_player(table: Table, automa_first: bool) -> Card:
    table.state.automa_first, table.state.mogul_assumed = automa_first, False
    return wording.it_was_first(table) if automa_first else wording.you_were_first(table)


def correct_a_marker(table: Table, track: str, space: int) -> Card | None:
    """Only the income card gives rewards. If it is on show, it is worked out again."""
    state, rewards = table.state, getattr(table.data.tracks, track)
    passed = range(getattr(state, track) + 1, space + 1)
    setattr(state, track, space)
    reaches_one = any(each in passed for each in (*rewards.workers, *rewards.boat_steps))
    return wording.rewards_wait() if reaches_one else None
