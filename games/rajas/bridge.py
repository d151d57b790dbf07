"""The worker that waits on the bridge. The box learns of it on a boat's card, later, or by hand."""

from games.kit import Card
from games.rajas.standby import with_standby
from games.rajas.state import STARTING_WORKERS, Table, gain_worker, worker_limit
from games.rajas.wording import placing


def pass_the_bridge(table: Table) -> Card:
    return with_standby(table, placing.past_the_bridge(table, gained=take_its_worker(table)))


def take_its_worker(table: Table) -> bool:
    """False if the automa has all the workers that it can have."""
    state = table.state
    state.past_bridge, gained = True, gain_worker(table)
    if gained and state.phase == "placing":
        state.unplaced += 1
    return gained


def correct_the_bridge(table: Table, passed: bool) -> Card | None:
    state = table.state
    if passed == state.past_bridge:
        return None
    if passed:
        return pass_the_bridge(table)
    state.past_bridge = False
    from_tracks = sum(claim.startswith("workers") for claim in state.rewards_claimed)
    if state.workers <= min(STARTING_WORKERS + from_tracks, worker_limit(table)):
        return None
    state.workers -= 1
    state.unplaced = max(0, state.unplaced - 1)
    return placing.short_of_the_bridge()
