"""Keep cards that add to an attack. Those that add claws come before those that need one."""

from games.king_of_tokyo.dice import Tally
from games.king_of_tokyo.powers.base import PowerCard
from games.king_of_tokyo.rules.damage import hurt
from games.king_of_tokyo.state import Monster
from games.kit import Flow


class AcidAttack(PowerCard, card="acid-attack"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += 1


class Burrowing(PowerCard, card="burrowing"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += tally.in_tokyo

    def replaced_by(self, newcomer: Monster) -> Flow[None]:
        yield from hurt(self.move, newcomer, 1, self.name, self.me)


class PoisonQuills(PowerCard, card="poison-quills"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += 2 * ("222" in tally.dice)


class SpikedTail(PowerCard, card="spiked-tail"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += tally.claws > 0


class Urbavore(PowerCard, card="urbavore"):
    def turn_starts(self) -> None:
        self.score(int(self.me.in_tokyo))

    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += tally.in_tokyo and tally.claws > 0


class AlphaMonster(PowerCard, card="alpha-monster"):
    claws_wanted = 1

    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.points += tally.claws > 0


class CompleteDestruction(PowerCard, card="complete-destruction"):
    def holds(self, dice: str) -> bool:
        return self._is_complete(self.move.tally(self.me, dice))

    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.points += 9 * CompleteDestruction._is_complete(tally)

    @staticmethod
    def _is_complete(tally: Tally) -> bool:
        return tally.claws > 0 and all(face in tally.dice for face in "123EH")


class FireBreathing(PowerCard, card="fire-breathing"):
    def splash(self, rival: Monster) -> int:
        rivals = self.move.state.rivals(self.me)
        return int(rival in rivals[:1] + rivals[-1:])


class NovaBreath(PowerCard, card="nova-breath"):
    reaches_everyone = True


class PoisonSpit(PowerCard, card="poison-spit"):
    def claws_wound(self, victim: Monster) -> None:
        self.move.set_dial(victim, "poison", victim.poison + 1, self.name)


class ShrinkRay(PowerCard, card="shrink-ray"):
    def claws_wound(self, victim: Monster) -> None:
        self.move.set_dial(victim, "shrink", victim.shrink + 1, self.name)
