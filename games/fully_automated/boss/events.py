"""The start of a round: one player reveals an event."""

from games.fully_automated import outlook
from games.fully_automated.components import CONTRACT, EXTRA_JOB, LASTING, OFFERS, EventFace, Offer
from games.fully_automated.state import Pig, Seat, State, Table, own_cards
from games.fully_automated.wording import events as wording
from games.fully_automated.wording import own_event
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
    for seat in state.seats:  # only now, so that a wage can still be corrected on payday
        if seat.contract and not seat.contract.permanent:
            seat.contract = None

    face = yield from _reveal(table, drawer)
    coins, was_stressed = drawer.coins, drawer.health == "stressed"
    _apply(table, face, drawer)
    losers = _repossess(state, face.amount) if face.effect == "repossess" else []
    building = _build_for_the_event(state, face)
    state.phase = "event"
    table.trace("event", round=state.round, seat=drawer.number, **vars(face))
    has_offers = automa.total("lockout") < OFFERS and not outlook.ends_now(table)
    happening = wording.Happening(face, drawer, coins, was_stressed, losers, building)
    return wording.event(table, happening, turns_a_contract=own_cards(table) and has_offers)


def _build_for_the_event(state: State, face: EventFace) -> wording.Building:
    automa = state.automa
    ordered, automa.ordered = automa.ordered, 0
    ran_out = ordered + face.robot + automa.total("expansion") > state.spare_robots
    return wording.Building(
        build(state, ordered),
        build(state, int(face.robot)),
        [(pig, build(state, pig.amount)) for pig in automa.pigs if pig.effect == "expansion"],
        ran_out,
    )


def _next_drawer(state: State) -> Seat:
    """The player to the right is the last one clockwise."""
    return state.clockwise()[-1 if state.round else 0]


def _reveal(table: Table, drawer: Seat) -> Flow[EventFace]:
    if own_cards(table):
        return (yield from _ask_for_the_face(drawer))
    deck = table.state.automa.events
    card = deck.draw(table.rng)
    deck.discard(card)
    return table.data.decks.events[card]


def _ask_for_the_face(drawer: Seat) -> Flow[EventFace]:
    effect = yield from own_event.which_effect(drawer)
    form = own_event.which_numbers(effect)
    numbers = yield from form
    told = {field.key: number for field, number in zip(form.fields, numbers, strict=True)}
    amount, rounds = told.get("amount", 0), told.get("rounds", 1)
    return EventFace(own_event.title_of(effect), effect, amount, rounds, bool(told["robot"]))


def _repossess(state: State, most: int) -> list[Seat]:
    """Turn red robots blue, each from whoever is best off. Returns who lost each one."""
    losers = []
    for _ in range(min(most, state.red)):
        loser = max(state.clockwise(), key=lambda seat: (seat.robots, seat.coins))
        loser.robots -= 1
        state.automa.robots += 1
        losers.append(loser)
    return losers


def _apply(table: Table, face: EventFace, drawer: Seat) -> None:
    state = table.state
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
        title = "" if own_cards(table) else face.title
        state.automa.pigs.append(Pig(face.effect, face.amount, face.rounds, title, state.round))
    elif face.effect == "layoffs":
        for seat in state.seats:
            seat.contract = None
