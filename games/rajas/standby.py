"""Between two moves: who acts next, and what the player can report."""

from dataclasses import replace

from games.kit import Card, Event
from games.rajas.state import Table, can_gain_the_bridge_worker
from games.rajas.wording import replies


def events(table: Table) -> list[Event]:
    late = [replies.LATE_MOGUL] if table.state.mogul_assumed else []
    return [*_events_on_the_card(table), *late]


def standby(table: Table) -> Card:
    cue, usual = replies.NEXT_TO_ACT[_next_to_act(table)]
    return Card(headline="", cue=cue, replies=[usual, *_events_on_the_card(table)], topic="standby")


def with_standby(table: Table, card: Card) -> Card:
    after = standby(table)
    return replace(card, cue=after.cue, replies=after.replies)


def _events_on_the_card(table: Table) -> list[Event]:
    state = table.state
    if state.phase == "setup":
        return []
    offered = [replies.ITS_MARKERS_MET] if state.phase == "scored" else []
    offered += [replies.BRIDGE] if can_gain_the_bridge_worker(table) else []
    return [*offered, replies.YOUR_MARKERS_MET]


def _next_to_act(table: Table) -> str:
    state = table.state
    if state.phase == "scored":
        return "rest of the round"
    if state.income_due:
        return "income"
    return "automa" if state.unplaced == state.workers and state.automa_first else "you"
