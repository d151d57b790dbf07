"""The two ways that the game ends."""

from games.kit import Move
from games.rajas.rounds import move_markers
from games.rajas.state import Table
from games.rajas.wording import ending as wording
from games.rajas.wording.replies import MARGIN


def your_markers_met(table: Table) -> Move:
    table.begin("scoring")
    state = table.state
    markers = state.fame, state.money
    if state.phase == "scored" and (yield from wording.met_before_its_income()):
        fame, money = table.data.face(state.last_card).income[table.options["level"]]
        state.fame, state.money = max(0, state.fame - fame), max(0, state.money - money)
    card = state.deck.draw(table.rng)
    state.deck.discard(card)
    both_met = yield from wording.last_income(table, move_markers(table, card), markers)
    return (yield from _winner(table, you_were_first=True, both_met=both_met))


def its_markers_met(table: Table) -> Move:
    table.begin("scoring")
    # Having gone first, the player has no action left, and would have reported meeting earlier.
    both_met = table.state.automa_first and (yield from wording.your_last_worker())
    return (yield from _winner(table, you_were_first=False, both_met=both_met))


def _winner(table: Table, *, you_were_first: bool, both_met: bool) -> Move:
    wider = (yield from wording.whose_overlap_is_wider()) if both_met else None
    you_won = wider == "yours" if wider in ("yours", "its") else you_were_first
    margin = None
    if MARGIN.fact in table.objections:
        [spaces] = yield from wording.margin(both_met=both_met)
        margin = spaces if you_won else -spaces
    return wording.result(table, you_won=you_won, wider=wider, margin=margin)
