"""Light mode: people keep their own dials and play the cards, and the box runs only the AI."""

from itertools import takewhile

from games.king_of_tokyo import resolving, rolling
from games.king_of_tokyo.cast import scene_at
from games.king_of_tokyo.classic import Classic
from games.king_of_tokyo.damage import close_bay, knock_out
from games.king_of_tokyo.market import Market, Offer
from games.king_of_tokyo.scene import Scene
from games.king_of_tokyo.state import SWEEP_COST, WINNING_POINTS, Monster, Table, has_cards
from games.king_of_tokyo.wording import cards, log, questions
from games.king_of_tokyo.wording import light as wording
from games.kit import NEXT, Card, Event, Flow, Move, Objection

CHEAPEST_CARD = 2


class PriceTags(Market):
    """A market of which the box knows only the three prices."""

    def in_slot(self, slot: int) -> Offer:
        return Offer("", self.scene.state.prices[slot], slot)

    def name_of(self, offer: Offer) -> str:
        return log.card_at(offer.slot or 0)

    def buy(self, offer: Offer) -> Flow[None]:
        scene, me, slot = self.scene, self.me, offer.slot or 0
        refusal = wording.must_not(log.refusal(slot, self.purchases))
        yield from wording.buys(scene, me, offer, [refusal, *_price_objection(scene.table)])
        self.purchases += 1
        scene.tell(log.buys(me, self.name_of(offer).lower()))
        scene.transfer(me, -offer.price, log.PURCHASE)
        (scene.state.prices[slot],) = yield from wording.new_price(slot)

    def sweep(self) -> Flow[None]:
        scene = self.scene
        yield from wording.sweeps(self.me)
        scene.tell(log.sweeps(self.me))
        scene.transfer(self.me, -SWEEP_COST, log.SWEEP)
        scene.state.prices = yield from wording.prices(scene.state.prices)


def _price_objection(table: Table) -> list[Objection]:
    return [wording.NEW_PRICES] * (wording.NEW_PRICES.fact not in table.objections)


def _people(table: Table) -> list[Monster]:
    return [monster for monster in table.state.living if monster.is_person]


def _ais(table: Table) -> list[Monster]:
    return [monster for monster in table.state.living if not monster.is_person]


def replies(table: Table) -> cards.Replies:
    if table.state.phase == "setup":
        return [NEXT]
    attack = [wording.ATTACK] * table.state.next_to_move.is_person
    return [NEXT, *attack, *[wording.ADJUST] * bool(_ais(table))]


def events(table: Table) -> list[Event]:
    if table.state.phase == "setup":
        return []
    people = bool(_people(table))
    adjust = [wording.ADJUST] * bool(_ais(table))
    return [wording.ATTACK] * people + adjust + [wording.I_WON, wording.I_AM_OUT] * people


def pass_over_people(scene: Scene, until: Monster | None = None) -> None:
    """They have had their turns. All that the box can be sure of is that Tokyo was filled."""
    state = scene.state
    for _ in state.monsters:
        me = state.active
        if me is until or (me.alive and not me.is_person):
            return
        if me.alive and not me.in_tokyo:
            me.place = state.vacancy() or me.place
        resolving.pass_the_dice(scene)


def ai_turn(scene: Scene) -> Move:
    table, state, me = scene.table, scene.state, scene.state.active
    if me.is_person:
        return Card(
            topic="no ai",
            headline=wording.NO_AI,
            lines=[wording.PLAY_ON],
            replies=events(table)[-2:],
            why=[wording.PLAY_ON],
        )
    table.begin("turn")
    if me.kind == "expert":
        for person in _people(table):
            person.health, person.points = yield from wording.dials(person)
    yield from resolving.start_turn(scene, me)
    yield from resolving.resolve(scene, me, (yield from rolling.roll(scene, me)))
    objections: list[Objection] = []
    if has_cards(table) and me.energy >= CHEAPEST_CARD and state.winners() is None:
        if not (objections := _price_objection(table)):
            state.prices = yield from wording.prices(state.prices)
        energy, market = me.energy, PriceTags(scene, me)
        yield from Classic(scene, me).shops(market)
        if market.purchases:
            scene.tell(wording.PLAY_EFFECTS)
        elif me.energy == energy:
            scene.tell(wording.saves(state.prices))
    yield from resolving.end_turn(scene, me)
    resolving.pass_the_dice(scene)
    return cards.report(scene, me, "light turn", [*replies(table), *objections])


def _settled(scene: Scene, me: Monster, headline: str = "") -> Card:
    close_bay(scene)
    return cards.report(scene, me, "light event", replies(scene.table), headline)


def _whoever(headline: str, monsters: list[Monster], scene: Scene) -> Flow[Monster]:
    """A correction may have left nobody of the kind that an unfinished event was about."""
    return (yield from questions.which_monster(headline, monsters or scene.state.monsters))


def attack(table: Table) -> Move:
    scene = scene_at(table)
    me = yield from _whoever(wording.WHO_ATTACKS, _people(table), scene)
    (claws,) = yield from wording.claws()
    state = scene.state
    waiting = [state.active] * state.active.alive + state.rivals(state.active)
    in_turn = me in takewhile(lambda monster: monster.is_person, waiting)
    if in_turn:
        pass_over_people(scene, until=me)
    if me.alive:
        yielded = yield from resolving.attack(scene, me, claws)
        yield from resolving.enter_tokyo(scene, me, yielded)
    if in_turn:
        resolving.pass_the_dice(scene)
    return _settled(scene, me)


def adjust(table: Table) -> Move:
    scene = scene_at(table)
    me = yield from _whoever(wording.WHICH_AI, _ais(table), scene)
    me.health, me.points, me.energy = yield from wording.adjust(me)
    scene.explain(wording.BY_HAND)
    if not me.alive:
        knock_out(scene, me)
        scene.tell(log.is_out(me))
    return _settled(scene, me, wording.ADJUSTED)


def person_is_out(table: Table) -> Move:
    scene = scene_at(table)
    me = yield from _whoever(wording.WHO, _people(table), scene)
    knock_out(scene, me)
    scene.tell(log.is_out(me))
    return _settled(scene, me)


def person_won(table: Table) -> Move:
    me = yield from _whoever(wording.WHO, _people(table), scene_at(table))
    me.points = WINNING_POINTS
    return cards.result(table, [me])
