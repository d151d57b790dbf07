"""What the player can check against the table, and correct."""

from functools import partial

from games.kit import YES_OR_NO, Choice, Stat, joined, say
from games.rajas.bridge import correct_the_bridge
from games.rajas.rounds import claim_rewards, correct_a_marker, correct_the_first_player
from games.rajas.state import HARBOUR, QUARRY, Table, worker_limit
from games.rajas.wording.names import SPACES


def status(table: Table) -> list[Stat]:
    state = table.state

    def set_workers(workers: int) -> None:
        if workers > state.workers:  # the player has taken the ones that its markers reached
            claim_rewards(table, "workers")
        state.workers = workers
        state.unplaced = min(state.unplaced, workers)

    def marker(key: str, label: str, spaces: range) -> Stat:
        return Stat(
            key, label, getattr(state, key), "", spaces, partial(correct_a_marker, table, key)
        )

    def spaces(key: str, label: str, *others: str) -> Stat:
        held = getattr(state, key)
        free = [s for s in SPACES if s not in (*state.own_spaces, *state.taken_spaces, *others)]
        choices = [
            *(
                Choice(say("Free: {space}", space=SPACES[s]), [h for h in held if h != s])
                for s in held
            ),
            *(Choice(say("Add: {space}", space=SPACES[s]), [*held, s]) for s in free),
        ]
        text = joined(", ", [SPACES[space] for space in held]) or say("none")
        return Stat.of(state, key, label, choices, text=text)

    workers = range(1, worker_limit(table) + 1)
    to_place = Stat.of(state, "unplaced", say("It has yet to place"), range(state.workers + 1))
    first = [Choice(say("Automa"), True), Choice(say("You"), False)]
    starts = partial(correct_the_first_player, table)
    bridge = partial(correct_the_bridge, table)
    return [
        marker("fame", say("Its fame"), range(200)),
        marker("money", say("Its money"), range(300)),
        Stat("workers", say("Its workers"), state.workers, "", workers, set_workers),
        # Once the income is paid, a worker to place would earn it a second time.
        to_place._replace(scripts_only=state.phase == "scored"),
        Stat.of(state, "round", say("Round"), range(1, 100))._replace(on_the_table=False),
        Stat("automa_first", say("First player"), state.automa_first, "", first, starts),
        Stat("past_bridge", say("Past the bridge"), state.past_bridge, "", YES_OR_NO, bridge),
        spaces("own_spaces", say("Its spaces (except Quarry, Harbour)"), QUARRY, HARBOUR),
        spaces("taken_spaces", say("Reported as taken"))._replace(on_the_table=False),
        Stat("deck", "", len(state.deck.pile), scripts_only=True),
    ]
