"""Rolling and re-rolling, when the box throws the dice."""

from games.king_of_tokyo.dice import hand
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.rules.controller import Controller
from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording import log
from games.kit import Flow


def roll(move: MoveContext, me: Monster) -> Flow[str]:
    count, controller = move.dice_of(me), move.controller(me)
    rolls = me.rolls + sum([power.rolls for power in move.powers(me)])
    number, dice, kept = 0, "", ""
    while len(kept) < count:
        number += 1
        move.dice = dice = hand(kept + move.throw(count - len(kept)))
        move.story.rolls.append(log.rolled(number, dice))
        if number == rolls:
            if not (yield from _buys_a_roll(move, me, controller, dice)):
                break
            rolls += 1
        kept = yield from controller.keeps(dice, number, rolls - number)
    for power in move.powers(me):
        move.dice = dice = yield from power.rolling_ends(dice)
    return dice


def _buys_a_roll(move: MoveContext, me: Monster, controller: Controller, dice: str) -> Flow[bool]:
    for power in move.powers(me):
        if (yield from power.rolls_run_out(lambda: len(dice) - len(controller.would_keep(dice)))):
            return True
    return False


def let_rivals_meddle(move: MoveContext, me: Monster, dice: str) -> Flow[str]:
    for rival in move.state.rivals(me):
        for power in move.powers(rival):
            if (changed := (yield from power.rival_rolled(me, dice))) != dice:
                move.dice = dice = changed
    return dice
