"""Dealing the market, and finding the first player."""

from games.king_of_tokyo.dice import CLAW, DICE
from games.king_of_tokyo.market import refill
from games.king_of_tokyo.scene import Scene
from games.king_of_tokyo.state import SLOTS, has_cards, is_light
from games.king_of_tokyo.wording import cards, light, questions
from games.kit import Flow


def deal(scene: Scene) -> Flow[None]:
    table = scene.table
    if not has_cards(table):
        return
    if is_light(table) or table.options["market"] == "real":
        yield from cards.deal_the_market()
    if is_light(table):
        scene.state.prices = yield from light.prices(scene.state.prices)
    else:
        for slot in range(SLOTS):
            yield from refill(scene, slot, questions.dealt(slot))


def choose_first_player(scene: Scene) -> list[str]:
    """Returns the throws, for Why."""
    throws = []
    tied = scene.state.monsters if scene.table.options["first"] == "dice" else [scene.state.active]
    while len(tied) > 1:
        claws = [(me, scene.throw(DICE, "first player").count(CLAW)) for me in tied]
        throws.append(cards.first_throws(claws))
        most = max(count for _, count in claws)
        tied = [me for me, count in claws if count == most]
    scene.state.turn = tied[0].seat
    return throws
