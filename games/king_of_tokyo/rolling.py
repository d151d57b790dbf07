"""Rolling and re-rolling, when the box throws the dice."""

from games.king_of_tokyo.dice import hand
from games.king_of_tokyo.mind import Mind
from games.king_of_tokyo.scene import Scene
from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording import log
from games.kit import Flow


def roll(scene: Scene, me: Monster) -> Flow[str]:
    count, mind = scene.dice_of(me), scene.mind(me)
    rolls = me.rolls + sum([power.rolls for power in scene.powers(me)])
    number, dice, kept = 0, "", ""
    while len(kept) < count:
        number += 1
        scene.dice = dice = hand(kept + scene.throw(count - len(kept)))
        scene.explain(log.rolled(number, dice))
        if number == rolls:
            if not (yield from _buys_a_roll(scene, mind, dice)):
                break
            rolls += 1
        kept = yield from mind.keeps(dice, number, rolls - number)
    for power in scene.powers(me):
        scene.dice = dice = yield from power.rolling_ends(dice)
    return dice


def _buys_a_roll(scene: Scene, mind: Mind, dice: str) -> Flow[bool]:
    for power in scene.powers(mind.me):
        if (yield from power.rolls_run_out(lambda: len(dice) - len(mind.would_keep(dice)))):
            return True
    return False


def let_rivals_meddle(scene: Scene, me: Monster, dice: str) -> Flow[str]:
    for rival in scene.state.rivals(me):
        for power in scene.powers(rival):
            if (changed := (yield from power.rival_rolled(me, dice))) != dice:
                scene.dice = dice = changed
    return dice
