"""What the menu offers besides corrections: powers for any time, and the cards."""

from functools import partial

from games.king_of_tokyo import light
from games.king_of_tokyo.cast import scene_at
from games.king_of_tokyo.picker import pick_card
from games.king_of_tokyo.powers.moments import Power
from games.king_of_tokyo.scene import MIMIC, Scene
from games.king_of_tokyo.state import SLOTS, Monster, Table, deck, has_cards, is_light
from games.king_of_tokyo.turn import standby
from games.king_of_tokyo.wording import cards, fixes, log, questions
from games.kit import Card, Event, Flow, Look, Move


def events(table: Table) -> list[Event]:
    if is_light(table):
        return light.events(table)
    if not has_cards(table) or table.state.phase == "setup":
        return []
    return [*[cards.USE_POWER] * bool(_ready_powers(scene_at(table))), cards.FIX_CARDS]


def looks(table: Table) -> list[Look]:
    def show_market(table: Table) -> Flow[None]:
        yield from cards.market_view(table)

    def show_cards(seat: int, table: Table) -> Flow[None]:
        yield from cards.held_cards(scene_at(table), table.state.monsters[seat])

    owners = [me for me in table.state.monsters if me.cards]
    return [
        *[Look(cards.SEE_MARKET.label, show_market)] * any(table.state.market),
        *(Look(f"{log.whose(me)} cards", partial(show_cards, me.seat)) for me in owners),
    ]


def _ready_powers(scene: Scene) -> dict[int, Power]:
    people = [me for me in scene.state.living if me.is_person]
    return {me.seat: power for me in people for power in scene.powers(me) if power.can_act()}


def _done(scene: Scene, me: Monster, headline: str) -> Card:
    return cards.report(scene, me, "event", standby(scene.table).replies, headline)


def use_power(table: Table) -> Move:
    scene = scene_at(table)
    me = scene.state.active
    if powers := _ready_powers(scene):
        owners = [power.me for power in powers.values()]
        me = yield from questions.which_monster(fixes.WHO, owners)
        powers[me.seat].act()
    return _done(scene, me, cards.USE_POWER.label)


def fix_cards(table: Table) -> Move:
    """Nothing is paid, and no card acts."""
    scene = scene_at(table)
    where = yield from fixes.where(scene)
    if isinstance(where, Monster):
        yield from _fix_hand(scene, where)
    elif where in range(SLOTS):
        card = yield from _loose_card(scene, keep_only=False)
        if card:
            scene.state.discards += filter(None, [scene.state.market[where]])
            scene.state.market[where] = card
            scene.tell(fixes.now_in(where, scene.name_of(card)))
    scene.explain(fixes.BY_HAND)
    return _done(scene, scene.state.active, fixes.CORRECTED)


def _fix_hand(scene: Scene, me: Monster) -> Flow[None]:
    if card := (yield from fixes.what_changes(scene, me)):
        scene.discard(me, card)
        scene.tell(log.loses_card(me, scene.name_of(card)))
    elif card := (yield from _loose_card(scene, keep_only=True)):
        me.cards.append(card)
        power = scene.cast.powers[card](scene, me, card)
        scene.tell(log.does(me, fixes.GAIN, power.name))
        if power.charges:
            me.charges[card] = power.charges
        if card == MIMIC:
            yield from power.bought()


def _loose_card(scene: Scene, *, keep_only: bool) -> Flow[str]:
    """One from the deck or the discards, taken out of there."""
    state = scene.state
    state.top = ""
    loose = deck(scene.table) + state.discards
    among = [card for card in loose if scene.cast.powers[card].is_kept or not keep_only]
    if not among:
        return ""
    card = yield from pick_card(scene.table, among, fixes.THE_RIGHT_CARD)
    if card in state.discards:
        state.discards.remove(card)
    return card
