"""The moves of a game in which the box keeps every dial."""

from games.king_of_tokyo import light, resolving, rolling, setup
from games.king_of_tokyo.cast import scene_at
from games.king_of_tokyo.market import Market, Offer
from games.king_of_tokyo.person import report_dice
from games.king_of_tokyo.powers.moments import Power
from games.king_of_tokyo.scene import Scene
from games.king_of_tokyo.state import Table, has_cards, is_light
from games.king_of_tokyo.wording import cards, questions
from games.kit import NEXT, Card, Choice, Move, Reply


def next_move(table: Table) -> Move:
    state = table.state
    if state.phase == "setup":
        return (yield from _set_up(scene_at(table)))
    if state.phase == "buy":
        shops = state.is_buying and _can_buy(scene_at(table))
        return (yield from (go_shopping if shops else end_turn)(table))
    if is_light(table):
        light.pass_over_people(scene_at(table))
    if (winners := state.winners()) is not None:
        return cards.result(table, winners)
    scene = scene_at(table)
    if not state.active.alive:
        resolving.pass_the_dice(scene)
    if is_light(table):
        return (yield from light.ai_turn(scene))
    return (yield from (_person_turn if state.active.is_person else _ai_turn)(scene))


def _set_up(scene: Scene) -> Move:
    yield from setup.deal(scene)
    throws = setup.choose_first_player(scene)
    scene.state.phase = "start"
    return cards.set_up(scene, throws, _replies(scene))


def _ai_turn(scene: Scene) -> Move:
    me = scene.state.active
    scene.table.begin("turn")
    yield from resolving.start_turn(scene, me)
    dice = yield from rolling.roll(scene, me)
    yield from resolving.resolve(scene, me, (yield from rolling.let_rivals_meddle(scene, me, dice)))
    if has_cards(scene.table):
        yield from scene.mind(me).shops(Market(scene, me))
    yield from resolving.end_turn(scene, me)
    resolving.pass_the_dice(scene)
    return cards.report(scene, me, "turn", _replies(scene))


def _person_turn(scene: Scene) -> Move:
    me, table = scene.state.active, scene.table
    table.begin("person_turn")
    yield from resolving.start_turn(scene, me)
    dice = yield from (rolling.roll if table.options["dice"] == "box" else report_dice)(scene, me)
    yield from resolving.resolve(scene, me, (yield from rolling.let_rivals_meddle(scene, me, dice)))
    return (yield from _offer_to_buy(scene, "your dice"))


def _offer_to_buy(scene: Scene, topic: str, headline: str = "") -> Move:
    """The turn ends at once if there is nothing left to decide."""
    state, me = scene.state, scene.state.active
    state.phase = "buy"
    if not (has_cards(scene.table) and state.is_buying and _has_choices(scene)):
        yield from resolving.end_turn(scene, me)
        resolving.pass_the_dice(scene)
    return cards.report(scene, me, topic, _replies(scene), headline)


def _has_choices(scene: Scene) -> bool:
    return _can_buy(scene) or Market(scene, scene.state.active).can_sweep()


def _can_buy(scene: Scene) -> bool:
    market = Market(scene, scene.state.active)
    return bool(market.affordable()) or (market.may_peek() and market.me.energy > 0)


def go_shopping(table: Table) -> Move:
    """One purchase or sweep, so that each can be undone and corrected on its own."""
    scene = scene_at(table)
    if not scene.state.is_buying:
        return (yield from next_move(table))
    market = Market(scene, scene.state.active)
    if table.options["market"] == "box":
        yield from market.peek()
    short = False
    while True:
        wanted = yield from questions.market_list(market, _extras(market), short=short)
        if wanted == questions.END_TURN:
            return (yield from end_turn(table))
        short = isinstance(wanted, Offer) and not market.can_afford(wanted)
        if wanted == questions.PEEK:
            yield from market.peek()
        elif not short:
            break
    if isinstance(wanted, Offer):
        yield from market.buy(wanted)
    elif isinstance(wanted, Power):
        wanted.act()
    else:
        yield from market.sweep()
    return (yield from _offer_to_buy(scene, "your purchase", cards.purchase(scene, market.me)))


def _extras(market: Market) -> list[Choice[object]]:
    powers = [power for power in market.scene.powers(market.me) if power.can_act()]
    extras: list[Choice[object]] = [Choice(p.name, p, p.effect) for p in powers[:1]]
    if market.may_peek() and not market.scene.state.top:
        extras.append(Choice(questions.PEEK, questions.PEEK))
    return extras


def end_turn(table: Table) -> Move:
    """A person's. It gets a card of its own only if something happens."""
    if table.state.phase == "buy":
        scene, me = scene_at(table), table.state.active
        yield from resolving.end_turn(scene, me)
        resolving.pass_the_dice(scene)
        if scene.why:
            return cards.report(scene, me, "your turn's end", _replies(scene), cards.TURN_ENDS)
    return (yield from next_move(table))


def _replies(scene: Scene) -> cards.Replies:
    if is_light(scene.table):
        return light.replies(scene.table)
    if not scene.state.is_buying:
        return [NEXT]
    if _can_buy(scene):
        return [Reply(cards.SEE_MARKET.label, None), cards.STOP_BUYING]
    return [Reply(cards.STOP_BUYING.label, None), cards.SEE_MARKET]


def standby(table: Table) -> Card:
    scene = scene_at(table)
    return Card(topic="standby", headline="", cue=cards.cue(scene), replies=_replies(scene))
