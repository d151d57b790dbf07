"""What the player can check against the table, and correct."""

from games.kit import YES_OR_NO, Choice, Stat
from games.rajas.rounds import claim_rewards
from games.rajas.state import Table, worker_limit


def status(table: Table) -> list[Stat]:
    state = table.state

    def set_workers(workers: int) -> None:
        if workers > state.workers:  # the player has taken the ones that its markers reached
            claim_rewards(table, "workers")
        state.workers = workers
        state.unplaced = min(state.unplaced, workers)

    def spaces(key: str, label: str) -> Stat:
        held = getattr(state, key)
        frees = [Choice(f"Free {space}", [s for s in held if s != space]) for space in held]
        return Stat.of(state, key, label, frees, text=", ".join(held) or "none")

    workers, unplaced = range(1, worker_limit(table) + 1), range(state.workers + 1)
    # Once the income is paid, a worker to place would earn it a second time.
    to_place = () if state.phase == "scored" else unplaced
    first = [Choice("Automa", True), Choice("You", False)]
    return [
        Stat.of(state, "fame", "Fame", range(200), brief=True),
        Stat.of(state, "money", "Money", range(300), brief=True),
        Stat("workers", "Workers", state.workers, "", workers, set_workers, brief=True),
        Stat.of(state, "unplaced", "To place", to_place, brief=True),
        Stat.of(state, "round", "Round", range(1, 100), brief=True),
        Stat.of(state, "automa_first", "First player", first),
        Stat.of(state, "past_bridge", "Past bridge", YES_OR_NO),
        spaces("own_spaces", "Its spaces"),
        spaces("taken_spaces", "Taken"),
        Stat("deck", "Cards in deck", len(state.deck.pile)),
    ]
