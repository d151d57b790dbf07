"""Set-up, and the Raid and Reset phases that close a round."""

from games.emberheart.components import ROUNDS
from games.emberheart.standby import with_standby
from games.emberheart.state import Table
from games.emberheart.wording import replies, set_up_list
from games.emberheart.wording import rounds as wording
from games.kit import Card


def set_up(table: Table) -> Card:
    table.state.phase = "action"
    if replies.EVERY_STEP.fact in table.objections:
        return with_standby(table, set_up_list.in_full(table))
    return with_standby(table, set_up_list.in_short(table), replies.EVERY_STEP)


def raid(table: Table) -> Card:
    table.begin("raid_and_reset")
    table.state.phase = "raid"
    if table.state.round < ROUNDS:
        return reset(table, with_the_raid=True)
    return with_standby(table, wording.last_raid())


def reset(table: Table, *, with_the_raid: bool = False) -> Card:
    state = table.state
    leader = state.aides.get("Leader")
    starters = replies.YOU_START.fact, replies.DRACO_STARTS.fact
    if told := [fact for fact in table.objections if fact in starters]:
        state.draco_first = told[-1] == replies.DRACO_STARTS.fact
    elif leader:
        state.draco_first = leader == "draco"

    state.round += 1
    state.phase, state.passed = "action", False
    state.crests, state.taken, state.aides = [], {}, {}
    state.deck.reshuffle(table.rng)

    the_other = replies.YOU_START if state.draco_first else replies.DRACO_STARTS
    if told:
        return with_standby(table, wording.first_player_changed(table), the_other)
    assumed = [replies.NOT_YOUR_LEADER] if state.draco_first and not leader else []
    card = wording.reset(table, leader, assumed, with_the_raid=with_the_raid)
    return with_standby(table, card, the_other)
