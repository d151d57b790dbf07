"""The start of a round: one player reveals an event."""

from games.fully_automated.components import CONTRACT, EXTRA_JOB, LASTING, EventFace, Offer
from games.fully_automated.state import Pig, Seat, State, Table, own_cards
from games.fully_automated.wording import events as wording
from games.kit import Flow, Move


def build(state: State, wanted: int) -> int:
    """Give the boss robots while the cards last. Returns how many it got."""
    built = min(wanted, state.spare_robots)
    state.automa.robots += built
    return built


def start_round(table: Table) -> Move:
    state, automa = table.state, table.state.automa
    table.begin("turn")
    drawer = _next_drawer(state)
    automa.active = drawer.number
    state.round += 1

    face = yield from _reveal(table, drawer)
    before = wording.Before(drawer.coins, drawer.health == "stressed", automa.robots)
    _apply(state, face, drawer)
    losers = _repossess(state, face.amount) if face.effect == "repossess" else []
    build(state, automa.ordered + face.robot + automa.total("expansion"))
    ordered, automa.ordered = automa.ordered, 0
    state.phase = "event"
    table.trace("event", round=state.round, seat=drawer.number, **vars(face))
    return wording.event(table, face, drawer, before, ordered, losers)


def _next_drawer(state: State) -> Seat:
    """The player to the right is the last one clockwise."""
    return state.clockwise()[-1 if state.round else 0]


def _reveal(table: Table, drawer: Seat) -> Flow[EventFace]:
    if own_cards(table):
        return (yield from wording.tell_the_event(drawer))
    deck = table.state.automa.events
    card = deck.draw(table.rng)
    deck.discard(card)
    return table.data.decks.events[card]


def _repossess(state: State, most: int) -> list[Seat]:
    """Turn red robots blue, each from whoever is best off. Returns who lost each one."""
    losers = []
    for _ in range(min(most, state.red)):
        loser = max(state.clockwise(), key=lambda seat: (seat.robots, seat.coins))
        loser.robots -= 1
        state.automa.robots += 1
        losers.append(loser)
    return losers


def _apply(state: State, face: EventFace, drawer: Seat) -> None:
    if face.effect == "coins":
        drawer.coins = max(0, drawer.coins + face.amount)
    elif face.effect == "stress":
        drawer.health = "stressed"
    elif face.effect == "rest":
        drawer.health = "well"
    elif face.effect in CONTRACT:
        permanent = face.effect == "permanent"
        state.automa.extra_offer = Offer(EXTRA_JOB, face.amount, permanent)
    elif face.effect in LASTING:
        state.automa.pigs.append(Pig(face.effect, face.amount, face.rounds))
    elif face.effect == "layoffs":
        for seat in state.seats:
            seat.contract = None
