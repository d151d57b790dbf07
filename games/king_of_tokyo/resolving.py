"""A turn's fixed steps: starting, resolving the dice, entering Tokyo and ending."""

from games.king_of_tokyo.damage import close_bay, hurt
from games.king_of_tokyo.dice import Tally
from games.king_of_tokyo.scene import Scene
from games.king_of_tokyo.state import Monster, Place, tokyo_pays_energy
from games.king_of_tokyo.wording import log, questions
from games.kit import Flow

POINTS_FOR_ENTERING, POINTS_FOR_STAYING = 1, 2
LOW_HEALTH = 3


def _tokyo_pays(scene: Scene, me: Monster, points: int, source: str) -> None:
    if tokyo_pays_energy(scene.table):
        scene.earn(me, 1, source)
    else:
        scene.score(me, points, source)


def start_turn(scene: Scene, me: Monster) -> Flow[None]:
    for power in scene.powers(me):
        yield from power.before_turn()
    if me.in_tokyo:
        _tokyo_pays(scene, me, POINTS_FOR_STAYING, log.STARTING_IN_TOKYO)
    for power in scene.powers(me):
        power.turn_starts()


def resolve(scene: Scene, me: Monster, dice: str) -> Flow[None]:
    tally = Tally(dice, in_tokyo=me.in_tokyo)
    for power in scene.powers(me):
        before = tally.totals
        power.dice_count(tally)
        if tally.totals != before:
            scene.explain(log.applies(power.name, power.effect))
    scene.score(me, tally.points, log.DICE)
    scene.earn(me, tally.energy, log.DICE)
    yielded = yield from attack(scene, me, tally.claws)
    yield from _spend_hearts(scene, me, tally.hearts)
    yield from enter_tokyo(scene, me, yielded)
    for power in scene.powers(me):
        yield from power.dice_resolved(tally)


def attack(scene: Scene, me: Monster, claws: int) -> Flow[list[Monster]]:
    """Returns the monsters that yielded."""
    if not claws:
        return []
    targets, powers = scene.targets(me), scene.powers(me)
    scene.hit = claws if targets else 0
    yielded = []
    for victim in sorted(scene.state.rivals(me), key=lambda rival: rival.place != "city"):
        damage = claws if victim in targets else 0
        splash = sum([power.splash(victim) for power in powers])
        may_yield = bool(damage) and victim.in_tokyo
        if may_yield and any(power.dodges for power in scene.powers(victim)):
            may_yield = False
            if (yield from _gives_way(scene, victim, me, dodged=damage)):
                yielded.append(victim)
                damage = 0
        source = log.CLAWS if damage else log.SPLASH
        wounded = yield from hurt(scene, victim, damage + splash, source, me)
        if wounded and damage and victim not in scene.fallen:
            for power in powers:
                power.claws_wound(victim)
            if may_yield and (yield from _gives_way(scene, victim, me, dodged=0)):
                yielded.append(victim)
    return yielded


def _gives_way(scene: Scene, me: Monster, attacker: Monster, dodged: int) -> Flow[bool]:
    if scene.is_rehearsal:
        leaves = dodged >= me.health
    else:
        leaves = yield from scene.mind(me).yields(attacker, dodged)
    if leaves:
        me.place = "outside"
        scene.tell(log.yields(me))
    elif not me.is_person:
        scene.tell(log.stays(me))
    return leaves


def hearts_for_tokens(me: Monster, hearts: int) -> tuple[int, int]:
    """Poison, then shrink, then health; but health first when low, if the poison allows."""
    if me.health <= LOW_HEALTH and me.health + hearts > me.poison:
        hearts = max(0, hearts - (me.top_health - me.health))
    poison = min(hearts, me.poison)
    return poison, min(hearts - poison, me.shrink)


def _spend_hearts(scene: Scene, me: Monster, hearts: int) -> Flow[None]:
    for power in scene.powers(me):
        hearts = yield from power.hearts_rolled(hearts)
    if me.in_tokyo or not hearts:
        return
    if me.poison or me.shrink:
        poison, shrink = hearts_for_tokens(me, hearts)
        for token, usual in ("poison", poison), ("shrink", shrink):
            if most := min(hearts, getattr(me, token)):
                question = questions.hearts_on_tokens(me, token, min(usual, most), most)
                (spent,) = yield from scene.decides(me, question, [min(usual, most)])
                setattr(me, token, getattr(me, token) - spent)
                hearts -= spent
    scene.heal(me, hearts, log.DICE)


def move_in(scene: Scene, me: Monster, place: Place) -> None:
    me.place = place
    scene.tell(log.enters(me))
    _tokyo_pays(scene, me, POINTS_FOR_ENTERING, log.ENTERING_TOKYO)


def enter_tokyo(scene: Scene, me: Monster, yielded: list[Monster]) -> Flow[None]:
    close_bay(scene)
    if not me.in_tokyo and (place := scene.state.vacancy()):
        move_in(scene, me, place)
        for monster in yielded:
            for power in scene.powers(monster):
                yield from power.replaced_by(me)
        close_bay(scene)


def end_turn(scene: Scene, me: Monster) -> Flow[None]:
    for power in scene.powers(me):
        yield from power.buying_ends()
    for power in scene.powers(me):
        power.turn_ends()
    yield from hurt(scene, me, me.poison, log.POISON)
    close_bay(scene)


def pass_the_dice(scene: Scene) -> None:
    state, me = scene.state, scene.state.active
    for monster in state.monsters:
        monster.winged = False
    state.phase, state.has_hurt, state.dice_lost = "start", False, 0
    if me.extra_turns:
        state.dice_lost = me.extra_turns.pop(0)
    elif rivals := state.rivals(me):
        state.turn = rivals[0].seat
