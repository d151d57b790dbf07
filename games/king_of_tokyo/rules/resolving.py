"""A turn's fixed steps: starting, resolving the dice, entering Tokyo and ending."""

from games.king_of_tokyo.dice import Tally
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.damage import close_bay, hurt
from games.king_of_tokyo.state import Monster, Place, tokyo_pays_energy
from games.king_of_tokyo.story import Dial
from games.king_of_tokyo.wording import log, questions
from games.kit import Flow

POINTS_FOR_ENTERING, POINTS_FOR_STAYING = 1, 2
LOW_HEALTH = 3


def _tokyo_pays(move: MoveContext, me: Monster, points: int) -> None:
    if tokyo_pays_energy(move.table):
        move.earn(me, 1, log.TOKYO)
    else:
        move.score(me, points, log.TOKYO)


def start_turn(move: MoveContext, me: Monster) -> Flow[None]:
    yield from prepare_turn(move, me)
    collect_income(move, me)


def prepare_turn(move: MoveContext, me: Monster) -> Flow[None]:
    for power in move.powers(me):
        yield from power.before_turn()


def collect_income(move: MoveContext, me: Monster) -> None:
    if me.in_tokyo:
        _tokyo_pays(move, me, POINTS_FOR_STAYING)
    for power in move.powers(me):
        power.turn_starts()


def resolve(move: MoveContext, me: Monster, dice: str) -> Flow[None]:
    tally = Tally(dice, in_tokyo=me.in_tokyo)
    move.score(me, tally.points, log.DICE)
    for power in move.powers(me):
        points, claws = tally.points, tally.claws
        power.dice_count(tally)
        move.score(me, tally.points - points, power.name)
        if tally.claws > claws and not move.is_rehearsal:
            move.tell(log.adds_claws(power.name, tally.claws - claws))
    move.earn(me, tally.energy, log.DICE)
    if any(power.heals_rivals for power in move.powers(me)):  # their wounds come first
        move.hearts_to_come = tally.hearts
        yielded = yield from attack(move, me, tally.claws)
        yield from spend_hearts(move, me, tally.hearts)
    else:
        yield from spend_hearts(move, me, tally.hearts)
        yielded = yield from attack(move, me, tally.claws)
    yield from enter_tokyo(move, me, yielded)
    for power in move.powers(me):
        yield from power.dice_resolved(tally)


def attack(move: MoveContext, me: Monster, claws: int) -> Flow[list[Monster]]:
    """Returns the monsters that yielded."""
    if not claws:
        return []
    targets, powers = move.targets(me), move.powers(me)
    yielded = []
    for victim in sorted(move.state.rivals(me), key=lambda rival: rival.place != "city"):
        damage = claws if victim in targets else 0
        splash = sum([power.splash(victim) for power in powers])
        may_yield = bool(damage) and victim.in_tokyo
        if may_yield and any(power.dodges for power in move.powers(victim)):
            may_yield = False
            if (yield from _gives_way(move, victim, me, dodged=damage + splash)):
                yielded.append(victim)
                damage = splash = 0
                for power in move.powers(victim):
                    if power.dodges:
                        power.announce()
        source = log.CLAWS if damage else log.SPLASH
        wounded = yield from hurt(move, victim, damage + splash, source, me)
        if wounded and damage and victim not in move.fallen:
            for power in powers:
                power.claws_wound(victim)
            if may_yield and (yield from _gives_way(move, victim, me, dodged=0)):
                yielded.append(victim)
    return yielded


def _gives_way(move: MoveContext, me: Monster, attacker: Monster, dodged: int) -> Flow[bool]:
    if move.is_rehearsal:
        leaves = dodged >= me.health
    else:
        leaves = yield from move.controller(me).yields(attacker, dodged)
        if not (leaves or me.is_person):
            move.tell(log.stays(me))
    if leaves:
        move.put(me, "outside", yields=True)
    return leaves


def hearts_for_tokens(me: Monster, hearts: int) -> tuple[int, int]:
    """Poison, then shrink, then health; but health first when low, if the poison allows."""
    if me.health <= LOW_HEALTH and me.health + hearts > me.poison:
        hearts = max(0, hearts - (me.top_health - me.health))
    poison = min(hearts, me.poison)
    return poison, min(hearts - poison, me.shrink)


def spend_hearts(move: MoveContext, me: Monster, hearts: int) -> Flow[None]:
    for power in move.powers(me):
        hearts = yield from power.hearts_rolled(hearts)
    if hearts and not me.in_tokyo and (me.poison or me.shrink):
        poison, shrink = hearts_for_tokens(me, hearts)
        cures: dict[Dial, int] = {"poison": poison, "shrink": shrink}
        for token, usual in cures.items():
            if most := min(hearts, getattr(me, token)):
                question = questions.hearts_on_tokens(me, token, most)
                (spent,) = yield from move.decides(me, question, [min(usual, most)])
                move.set_dial(me, token, getattr(me, token) - spent, log.HEARTS)
                hearts -= spent
    if hearts:
        _heal(move, me, hearts)


def _heal(move: MoveContext, me: Monster, hearts: int) -> None:
    top = move.top_health(me)
    if not me.in_tokyo and me.health < top:
        move.heal(me, hearts, log.DICE if me.health + hearts <= top else log.dice_up_to(top))
    elif me.is_person:
        move.tell(log.idle_hearts(me))
    elif not move.is_rehearsal:
        move.explain(log.idle_hearts(me).words)


def move_in(move: MoveContext, me: Monster, place: Place) -> None:
    move.put(me, place)
    _tokyo_pays(move, me, POINTS_FOR_ENTERING)


def enter_tokyo(move: MoveContext, me: Monster, yielded: list[Monster]) -> Flow[None]:
    close_bay(move)
    if not me.in_tokyo and (place := move.state.vacancy()):
        move_in(move, me, place)
        for monster in yielded:
            for power in move.powers(monster):
                yield from power.replaced_by(me)
        close_bay(move)


def end_turn(move: MoveContext, me: Monster) -> Flow[None]:
    for power in move.powers(me):
        yield from power.buying_ends()
    for power in move.powers(me):
        power.turn_ends()
    yield from hurt(move, me, me.poison, log.POISON)
    close_bay(move)


def pass_the_dice(move: MoveContext) -> None:
    state, me = move.state, move.state.active
    for monster in state.monsters:
        monster.winged = False
    state.phase, state.has_hurt, state.dice_lost = "start", False, 0
    if me.extra_turns:
        state.dice_lost = me.extra_turns.pop(0)
    elif rivals := state.rivals(me):
        if me.alive:
            state.rounds += 1 / (len(rivals) + 1)
        state.turn = rivals[0].seat
    else:
        state.rounds += 1 / 2  # its last rival was alive when the turn began
