"""Light mode: people keep their own dials and play the cards, and the box runs only the AI."""

from itertools import takewhile

from games.king_of_tokyo.rules import resolving, rolling
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.damage import close_bay, knock_out
from games.king_of_tokyo.state import Monster, State, Table, has_cards
from games.king_of_tokyo.turn import light_market
from games.king_of_tokyo.turn.behaviours import context_for
from games.king_of_tokyo.turn.onward import claws_replies, onward, plainly_onward
from games.king_of_tokyo.wording import light as wording
from games.king_of_tokyo.wording import log, report
from games.kit import Card, Event, Flow, Move


def events(table: Table) -> list[Event]:
    state, events = table.state, []
    if state.people:
        events += [wording.ATTACK, wording.I_WON, wording.I_AM_OUT]
    if state.ais:
        events.append(wording.ADJUST)
    return events


def _waiting_people(state: State) -> list[Monster]:
    """Those who play before the next AI."""
    me = state.next_to_move
    return list(takewhile(lambda monster: monster.is_person, [me, *state.rivals(me)]))


def own_turn(move: MoveContext) -> Card:
    asking = claws_replies(move)
    return wording.own_turn(_waiting_people(move.state), asking) if asking else wording.no_ai()


def pass_over_people(move: MoveContext, until: Monster | None = None) -> None:
    """They have had their turns. All that the box can be sure of is that Tokyo was filled."""
    state = move.state
    for _ in state.monsters:
        me = state.active
        if me is until or (me.alive and not me.is_person):
            return
        if me.alive and not me.in_tokyo:
            me.place = state.vacancy() or me.place
        resolving.pass_the_dice(move)


def play_ai(move: MoveContext) -> Flow[report.Onward]:
    """Returns where its card leads."""
    table, state, me = move.table, move.state, move.state.active
    table.begin("turn")
    if me.kind != "classic":
        for person in state.people:
            person.health, person.points = yield from wording.dials(person)
    yield from resolving.start_turn(move, me)
    yield from resolving.resolve(move, me, (yield from rolling.roll(move, me)))
    can_shop = has_cards(table) and me.energy >= light_market.CHEAPEST_CARD
    if can_shop and state.winners() is None and (yield from light_market.shop(move, me)):
        move.account.assume(wording.NO_EFFECT_YET)
    yield from resolving.end_turn(move, me)
    resolving.pass_the_dice(move)
    return plainly_onward(move) if move.account.assumes else onward(move)


def _settled(move: MoveContext, me: Monster, headline: str = "") -> Card:
    close_bay(move)
    return report.report(move.summary(), me, "light event", onward(move), headline)


def whoever(move: MoveContext, headline: str, monsters: list[Monster]) -> Flow[Monster]:
    """A correction may have left nobody of the kind that an unfinished event was about."""
    return (yield from move.which_monster(headline, monsters or move.state.monsters))


def attack(table: Table, claws: int = 0) -> Move:
    """With `claws`, it is the turn of somebody waiting. Without, it may be reported late."""
    move, state = context_for(table), table.state
    waiting = _waiting_people(state)
    me = yield from whoever(move, wording.WHO_ATTACKS, waiting if claws else state.people)
    if not claws:
        (claws,) = yield from wording.claws()
    if me in waiting:
        pass_over_people(move, until=me)
    if me.alive:
        yielded = yield from resolving.attack(move, me, claws)
        yield from resolving.enter_tokyo(move, me, yielded)
    if me in waiting:
        resolving.pass_the_dice(move)
    return _settled(move, me)


def adjust(table: Table) -> Move:
    move = context_for(table)
    me = yield from whoever(move, wording.WHICH_AI, table.state.ais)
    me.health, me.points, me.energy = yield from wording.adjust(me)
    move.explain(wording.BY_HAND)
    if not me.alive:
        knock_out(move, me)
    return _settled(move, me, wording.ADJUSTED)


def person_is_out(table: Table) -> Move:
    move = context_for(table)
    me = yield from whoever(move, wording.WHO, table.state.people)
    knock_out(move, me)
    move.explain(log.is_out(me))
    return _settled(move, me)
