"""Keep cards about health. The free defences come before Wings, which costs energy."""

from games.king_of_tokyo.dice import HEART, hand
from games.king_of_tokyo.powers.base import PowerCard
from games.king_of_tokyo.rules import golden
from games.king_of_tokyo.rules.damage import strip
from games.king_of_tokyo.rules.power import at_once
from games.king_of_tokyo.state import HEALTH, cards_are_real
from games.king_of_tokyo.wording import log, questions
from games.kit import Flow


class ArmorPlating(PowerCard, card="armor-plating"):
    def ignores(self, damage: int) -> bool:
        return damage == 1


class Camouflage(PowerCard, card="camouflage"):
    def damage_comes(self, damage: int, source: str) -> Flow[int]:
        move, me = self.move, self.me
        if move.is_rehearsal:
            return damage if me.seat == move.hero else 0
        rerolls = any(power.rerolls_threes for power in move.powers(me))
        if me.is_person and move.table.options["dice"] == "real":
            (hearts,) = yield from questions.camouflage(
                me, self.name, damage, rerolls_threes=rerolls
            )
        else:
            dice = move.throw(damage, "camouflage")
            while rerolls and "3" in dice:
                dice = hand(dice.replace("3", "") + move.throw(dice.count("3"), "camouflage"))
            move.explain(log.threw(self.name, dice))
            hearts = dice.count(HEART)
        if hearts:
            move.tell(log.hides(me, self.name, hearts))
        return damage - hearts


class Wings(PowerCard, card="wings"):
    COST = 2

    def damage_comes(self, damage: int, source: str) -> Flow[int]:
        move, me = self.move, self.me
        if me.energy < self.COST:
            return damage
        lethal = damage >= me.health
        question = questions.wings(me, self.name, damage, source)
        if not (yield from move.decides(me, question, lethal or damage >= 2)):
            return damage
        if lethal and not me.is_person:
            golden.fire(move, me, "G7")
        self.announce()
        move.transfer(me, -self.COST, self.name)
        me.winged = True
        return 0


class Jets(PowerCard, card="jets"):
    dodges = True


class MakingItStronger(PowerCard, card="were-only-making-it-stronger"):
    def damage_taken(self, damage: int) -> None:
        self.move.earn(self.me, int(damage >= 2), self.name)


class EvenBigger(PowerCard, card="even-bigger"):
    top_health = 2

    def bought(self) -> Flow[None]:
        self.move.heal(self.me, 2, self.name)
        return at_once(None)


class Regeneration(PowerCard, card="regeneration"):
    more_healing = 1


class RapidHealing(PowerCard, card="rapid-healing"):
    COST, AI_HEALS_TO = 2, 4

    def can_act(self) -> bool:
        return self.me.energy >= self.COST and self.me.health < self.move.top_health(self.me)

    def act(self) -> None:
        self.announce()
        self.move.transfer(self.me, -self.COST, self.name)
        self.move.heal(self.me, 1, self.name)

    def death_nears(self) -> Flow[None]:
        move, me = self.move, self.me
        each = 1 + sum([power.more_healing for power in move.powers(me)])
        uses = -me.health // each + 1
        question = questions.rapid_healing(me, self.name, uses * self.COST)
        if uses * self.COST <= me.energy and (yield from move.decides(me, question, True)):
            if not me.is_person:
                golden.fire(move, me, "G7")
            for _ in range(uses):
                self.act()

    def turn_ends(self) -> None:
        while not self.me.is_person and self.me.health < self.AI_HEALS_TO and self.can_act():
            self.act()


class HealingRay(PowerCard, card="healing-ray"):
    FEE, AI_HEALS_FROM = 2, 5
    heals_rivals = True

    def hearts_rolled(self, hearts: int) -> Flow[int]:
        move, me = self.move, self.me
        for rival in move.state.rivals(me):
            if most := min(hearts, max(0, move.top_health(rival) - rival.health)):
                spare = max(0, hearts - move.useful_hearts(me))
                safe = rival.health >= self.AI_HEALS_FROM
                usual = min(most, spare, rival.energy // self.FEE) * safe
                question = questions.healing_ray(rival, self.name, most)
                (given,) = yield from move.decides(me, question, [usual])
                if given:
                    self.announce()
                    fee = min(rival.energy, given * self.FEE)
                    move.restore(rival, given, self.name)
                    move.transfer(rival, -fee, self.name)
                    move.earn(me, fee, self.name)
                    hearts -= given
        return hearts


class ItHasAChild(PowerCard, card="it-has-a-child"):
    def revives(self) -> bool:
        self.announce()
        if not cards_are_real(self.move.table):
            self.move.tell(log.loses_all_cards(self.me))
        strip(self.move, self.me)
        self.move.set_dial(self.me, "health", HEALTH, self.name)
        self.move.set_dial(self.me, "points", 0, self.name)
        return True
