"""The automa's turn: a red side names the action, and the blue side on top of the deck the spot."""

from dataclasses import replace

from games.kit import Card
from games.rajas.bridge import take_its_worker
from games.rajas.components import MASTER_BUILDER, PORTUGUESE, Action, Face
from games.rajas.decisions import Placement
from games.rajas.standby import with_standby
from games.rajas.state import HARBOUR, QUARRY, Table
from games.rajas.wording import placing as wording
from games.rajas.wording.replies import BRIDGE, EARLIER_BRIDGE

PORTUGUESE_SPACES = 6


def space_shown(action: Action, blue: Face) -> str:
    return {
        "building": QUARRY,
        "river": HARBOUR,
        "market": f"{blue.market} market",
        "palace": f"chamber {blue.chamber}",
        "balconies": blue.balcony,
    }[action]


def place_worker(table: Table) -> Card:
    state = table.state
    table.begin("turn")
    state.taken_spaces += [fact for fact in table.objections if fact != EARLIER_BRIDGE.fact]
    from_the_bridge = EARLIER_BRIDGE.fact in table.objections and take_its_worker(table)
    state.unplaced -= 1
    if not any(_has_room(table, card) for card in state.deck.pile + state.deck.discards):
        state.last_card = state.deck.draw(table.rng)
        state.deck.discard(state.last_card)
        return with_standby(table, wording.no_room(table, from_the_bridge=from_the_bridge))

    placement = _draw_placement(table)
    state.last_card = placement.card
    if placement.space not in (QUARRY, HARBOUR):
        state.own_spaces.append(placement.space)
    traced = "card", "top_card", "action", "space", "tile", "boat"
    table.trace("place", **{name: getattr(placement, name) for name in traced})
    card = with_standby(table, wording.placed(table, placement, from_the_bridge=from_the_bridge))
    if placement.boat:
        return card
    return replace(card, replies=[EARLIER_BRIDGE if r is BRIDGE else r for r in card.replies])


def _draw_placement(table: Table) -> Placement:
    deck, face = table.state.deck, table.data.face
    full_areas = []
    while not _has_room(table, card := deck.draw(table.rng)):
        full_areas.append(face(card).action)
        deck.discard(card)

    action = face(card).action
    blocked = []
    while not _is_free(table, space := space_shown(action, face(deck.top(table.rng)))):
        blocked.append(space)
        deck.discard(deck.draw(table.rng))

    top_card = deck.top(table.rng)
    deck.discard(card)
    blue = face(top_card)
    chamber = blue.chamber if action == "palace" else None
    tile = blue.tile if action == "building" or chamber == MASTER_BUILDER else None
    boat = blue.river if action == "river" else PORTUGUESE_SPACES * (chamber == PORTUGUESE)
    return Placement(card, top_card, action, space, tile, boat, full_areas, blocked)


def _is_free(table: Table, space: str) -> bool:
    return space not in table.state.own_spaces and space not in table.state.taken_spaces


def _has_room(table: Table, card: int) -> bool:
    """A card's own back never comes up for it, so only the other cards' spaces count."""
    action = table.data.face(card).action
    return any(
        _is_free(table, space_shown(action, blue))
        for number, blue in enumerate(table.data.deck.cards, 1)
        if number != card
    )
