"""The table view, and the cards left."""

from collections import Counter

from games.kit import Belief, Gauge, Mat, TableLine, joined, listed, say, say_n
from games.rajas.state import Table, can_gain_the_bridge_worker
from games.rajas.wording import names


def table_view(table: Table) -> list[TableLine]:
    state = table.state
    placed = Gauge(say("Placed"), state.workers - state.unplaced, names.WORKER, state.workers)
    gauges = [
        Gauge(say("Its fame"), state.fame, names.FAME),
        Gauge(say("Its money"), state.money, names.MONEY),
        Gauge(say("Workers"), state.workers, names.WORKER) if state.phase == "scored" else placed,
        Gauge(say("Elephant"), say("its") if state.automa_first else say("yours"), names.ELEPHANT),
    ]
    if state.past_bridge or can_gain_the_bridge_worker(table):
        passed = say("passed") if state.past_bridge else say("not yet")
        gauges.append(Gauge(say("Bridge"), passed, "bridge"))
    view: list[TableLine] = [Mat(say("Round {number}", number=state.round), gauges)]
    if taken := [names.SPACES[space] for space in state.taken_spaces]:
        several = say_n("{count} space is taken.", "{count} spaces are taken.", count=len(taken))
        named = say("Taken: {spaces}.", spaces=listed(taken))
        view.append(Belief(several if taken[1:] else named, "cancel"))
    return view


def cards_left(table: Table) -> list[str]:
    """By their red sides. The blue side on top is not for the player to read."""
    left = Counter(table.data.face(card).action for card in table.state.deck.pile)
    lines = [joined("\t", [names.ACTIONS[action], f"×{left[action]}"]) for action in sorted(left)]
    return [*lines] or [say("None: its deck is shuffled next.")]
