"""Light mode: people keep their own dials and play the cards, and the box runs only the AI."""

from itertools import takewhile

from games.king_of_tokyo.behaviours import context_for
from games.king_of_tokyo.dice import DICE
from games.king_of_tokyo.rules import resolving, rolling
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.damage import close_bay, knock_out
from games.king_of_tokyo.state import Monster, State, Table, has_cards, is_light
from games.king_of_tokyo.story import Dial
from games.king_of_tokyo.turn import light_market
from games.king_of_tokyo.turn.telling import last_card, results_first
from games.king_of_tokyo.wording import light as wording
from games.king_of_tokyo.wording import replies
from games.kit import Card, Flow, Move


def _waiting_people(state: State) -> list[Monster]:
    """Those who play before the next AI."""
    me = state.next_to_move
    return list(takewhile(lambda monster: monster.is_person, [me, *state.rivals(me)]))


def awaits_a_person(table: Table) -> bool:
    state = table.state
    goes_on = state.phase == "start" and state.winners() is None
    return is_light(table) and goes_on and state.next_to_move.is_person and bool(state.ais)


def own_turn(table: Table) -> Card:
    """The nth reply is n claws."""
    state, endings = table.state, [replies.I_WON, replies.I_AM_OUT]
    if not state.ais:
        return wording.no_ai().with_replies([replies.PLAY_ON, *endings])
    has_room = bool(state.vacancy()) and not state.next_to_move.in_tokyo
    claws = [*map(replies.claws_event, range(DICE + 1)), replies.MORE_CLAWS]
    card = wording.own_turn(_waiting_people(state), tokyo_has_room=has_room)
    return card.with_replies([*claws, replies.ADJUST, *endings])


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


def ai_turn(move: MoveContext) -> Move:
    """If a question has told it all, a person's turn follows at once."""
    me = move.state.active
    yield from results_first(move, me, _play_ai(move, me))
    if not move.story.happenings and awaits_a_person(move.table):
        return own_turn(move.table)
    return last_card(move, me, "light turn")


def _play_ai(move: MoveContext, me: Monster) -> Flow[None]:
    table, state = move.table, move.state
    table.begin("turn")
    if me.kind != "classic":
        for person in state.people:
            person.health, person.points = yield from wording.dials(person)
    yield from resolving.start_turn(move, me)
    move.show_dice(rolled := (yield from rolling.roll(move, me)))
    yield from resolving.resolve(move, me, rolled)
    can_shop = has_cards(table) and me.energy >= light_market.CHEAPEST_CARD
    if can_shop and state.winners() is None and (yield from light_market.shop(move, me)):
        move.tell(wording.play_what_it_bought(me), replies.NO_EFFECT_YET, wording.KEEP_CARDS)
    yield from resolving.end_turn(move, me)
    resolving.pass_the_dice(move)


def _settled(move: MoveContext, me: Monster, headline: str = "") -> Card:
    close_bay(move)
    return last_card(move, me, "light event", headline)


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
    card = _settled(move, me, wording.hits_with(me, claws))
    may_shop = has_cards(table) and state.ais and state.winners() is None
    return card.with_replies([*card.replies, replies.ADJUST]) if may_shop else card


def adjust(table: Table) -> Move:
    move = context_for(table)
    me = yield from whoever(move, wording.WHICH_AI, table.state.ais)
    dials: tuple[Dial, ...] = "health", "points", "energy"
    for dial, value in zip(dials, (yield from wording.adjust(me)), strict=True):
        move.set_dial(me, dial, value)
    move.explain(wording.BY_HAND)
    if not me.alive:
        knock_out(move, me)
    return _settled(move, me, wording.ADJUSTED)


def person_is_out(table: Table) -> Move:
    move = context_for(table)
    me = yield from whoever(move, wording.WHO, table.state.people)
    knock_out(move, me)
    return _settled(move, me, wording.KNOCKED_OUT)
