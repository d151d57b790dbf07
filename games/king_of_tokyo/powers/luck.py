"""Keep cards that change the dice. With real dice, a person does it and reports only the cost."""

from collections.abc import Callable

from games.king_of_tokyo.dice import (
    CLAW,
    FACES,
    HEART,
    NUMBERS,
    Tally,
    hand,
    points_of,
    turned,
    without,
)
from games.king_of_tokyo.powers.base import PowerCard
from games.king_of_tokyo.rules import golden
from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording import log, questions
from games.kit import Flow


class ExtraHead(PowerCard, card="extra-head"):
    dice = 1


class GiantBrain(PowerCard, card="giant-brain"):
    rolls = 1


class FreezeTime(PowerCard, card="freeze-time"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.extra_turns += "111" in tally.dice

    def dice_resolved(self, tally: Tally) -> Flow[None]:
        move, me = self.move, self.me
        question = questions.freeze_time(me, self.name)
        if tally.extra_turns and (yield from move.decides(me, question, me.health > 2 * me.poison)):
            self.announce()
            me.extra_turns.append(move.state.dice_lost + 1)


class ExtraRoll(PowerCard):
    def is_worth_it(self, useless: int) -> bool:
        raise NotImplementedError

    def rolls_run_out(self, useless: Callable[[], int]) -> Flow[bool]:
        if not self.uses_left():
            return False
        question = questions.roll_again(self.move.dice, self.name, self.effect)
        if used := (yield from self.move.decides(self.me, question, self.is_worth_it(useless()))):
            self.announce()
            self.pay()
        return used


class SmokeCloud(ExtraRoll, card="smoke-cloud"):
    charges = 3

    def is_worth_it(self, useless: int) -> bool:
        return useless >= 2

    def uses_left(self) -> int:
        return self.charges_left

    def pay(self) -> None:
        self.use_charges(1)


class EnergyDrink(ExtraRoll, card="energy-drink"):
    def is_worth_it(self, useless: int) -> bool:
        return useless >= 3 and not self.was_announced

    def uses_left(self) -> int:
        return self.me.energy

    def pay(self) -> None:
        self.move.transfer(self.me, -1, self.name)


class BackgroundDweller(PowerCard, card="background-dweller"):
    rerolls_threes = True

    def rolling_ends(self, dice: str) -> Flow[str]:
        move, me = self.move, self.me
        while threes := "3" * dice.count("3"):
            idle = move.tally(me, dice).points == move.tally(me, without(dice, threes)).points
            question = questions.reroll_threes(dice, self.name)
            if not (count := (yield from move.decides(me, question, len(threes) * idle))):
                break
            dice = hand(without(dice, threes[:count]) + move.throw(count))
            self.announce()
            move.explain(log.threw(self.name, dice), about=self.key)
        return dice


class DieChanger(PowerCard):
    faces = FACES

    def best_change(self, dice: str) -> str:
        """The old face and the new: to win, to kill, or to gain 2 points or more."""
        move, me = self.move, self.me
        if golden.dice_win(move, me, dice):
            return ""
        trial, twin = move.rehearsal(me)
        type(self)(trial, twin, self.held_as).pay()
        targets = move.targets(me)

        def merit(change: str) -> tuple[bool, int, int]:
            changed = turned(dice, *change) if change else dice
            tally = move.tally(me, changed)
            wins = bool(change) and golden.dice_win(trial, twin, changed)
            kills = sum([target.health <= tally.claws for target in targets])
            return wins, kills, tally.points + (not change)

        changes = [old + new for old in dict.fromkeys(dice) for new in FACES if old != new]
        return max(["", *changes], key=merit)

    def may_change(self, changes: int) -> bool:
        return self.uses_left() > 0

    def _asked_change(self, dice: str) -> Flow[str]:
        """The old face and the new, or nothing."""
        if len(self.faces) == 1:
            old = yield from questions.die_to_change(dice, dice.replace(self.faces, ""), self.name)
            return old + self.faces if old else ""
        if not (old := (yield from questions.die_to_change(dice, dice, self.name))):
            return ""
        return old + (yield from questions.new_face(self.faces.replace(old, "")))

    def rolling_ends(self, dice: str) -> Flow[str]:
        changes = 0
        while dice and self.may_change(changes):
            if self.me.is_person:
                change = yield from self._asked_change(dice)
            else:
                change = self.best_change(dice)
            if not change:
                break
            dice, changes = turned(dice, *change), changes + 1
            self.move.tell(log.turns_die(self.me, self.name, *change))
            self.pay()
        return dice


class HerdCuller(DieChanger, card="herd-culler"):
    faces = "1"

    def may_change(self, changes: int) -> bool:
        return not changes

    def best_change(self, dice: str) -> str:
        move, me = self.move, self.me
        idle = NUMBERS + HEART * (dice.count(HEART) > move.useful_hearts(me))
        idle += CLAW * (not move.targets(me))
        now = move.tally(me, dice)
        for face in idle:
            then = move.tally(me, turned(dice, face, "1"))
            if face in dice and then.points > now.points:
                return face + "1"
        return ""


class Stretchy(DieChanger, card="stretchy"):
    COST = 2

    def uses_left(self) -> int:
        return self.me.energy // self.COST

    def pay(self) -> None:
        self.move.transfer(self.me, -self.COST, self.name)


class PlotTwist(DieChanger, card="plot-twist"):
    def uses_left(self) -> int:
        return int(self.held_as in self.me.cards)

    def pay(self) -> None:
        self.move.discard(self.me, self.held_as)


class PsychicProbe(PowerCard, card="psychic-probe"):
    reads_rivals_faces = True

    def rival_rolled(self, rival: Monster, dice: str) -> Flow[str]:
        move, me = self.move, self.me
        if not dice or self.held_as not in me.cards:
            return dice
        worst = self._worst_die(rival, dice)
        if not (
            yield from move.decides(me, questions.probe(me, rival, dice, self.name), bool(worst))
        ):
            return dice
        old = yield from move.decides(me, questions.die_to_probe(dice), worst)
        new = move.throw(1, "probe")
        move.tell(log.turns_die(me, self.name, old, new))
        if new == HEART:
            move.discard(me, self.held_as)
        move.dice = dice = turned(dice, old, new)
        for power in move.powers(rival):
            if power.rerolls_threes:
                move.dice = dice = yield from power.rolling_ends(dice)
        return dice

    def _worst_die(self, rival: Monster, dice: str) -> str:
        exposed = self.me in self.move.targets(rival)
        if exposed and CLAW in dice and self.move.tally(rival, dice).claws >= self.me.health:
            return CLAW
        best = max(NUMBERS, key=lambda face: points_of(face * dice.count(face)))
        return best if points_of(dice) else ""
