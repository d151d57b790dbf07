"""Who has won a game against the automated boss."""

from games.fully_automated import outlook
from games.fully_automated.state import Ending, Table, last_round
from games.fully_automated.wording import victory as wording
from games.kit import Card


def ending(table: Table) -> Ending | None:
    state = table.state
    living = len(state.living)
    if not living:
        return "all dead"
    if not (state.phase == "upkeep" or outlook.is_lost(table) or outlook.boss_wins_at_once(table)):
        return None
    if state.red >= living:
        return "automation"
    if state.blue >= living:
        return "blue robots"
    return "no events" if state.round >= last_round(table) else None


def call(table: Table, how: Ending) -> Card:
    table.begin("scoring")
    early = outlook.is_lost(table)
    table.state.phase = "over"
    return wording.result(table, how, early=early)
