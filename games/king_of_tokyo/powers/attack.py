"""Keep cards that add to an attack. Those that add claws come before those that need one."""

from games.king_of_tokyo.damage import hurt
from games.king_of_tokyo.dice import Tally
from games.king_of_tokyo.powers.moments import Power
from games.king_of_tokyo.state import Monster
from games.kit import Flow


class AcidAttack(Power, card="acid-attack"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += 1


class Burrowing(Power, card="burrowing"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += tally.in_tokyo

    def replaced_by(self, newcomer: Monster) -> Flow[None]:
        yield from hurt(self.scene, newcomer, 1, self.name, self.me)


class PoisonQuills(Power, card="poison-quills"):
    reads_faces = True

    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += 2 * ("222" in tally.dice)


class SpikedTail(Power, card="spiked-tail"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += tally.claws > 0


class Urbavore(Power, card="urbavore"):
    def turn_starts(self) -> None:
        self.score(int(self.me.in_tokyo))

    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.claws += tally.in_tokyo and tally.claws > 0


class AlphaMonster(Power, card="alpha-monster"):
    claws_wanted = 1

    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.points += tally.claws > 0


class CompleteDestruction(Power, card="complete-destruction"):
    reads_faces = True

    def holds(self, dice: str) -> bool:
        return self._is_complete(self.scene.tally(self.me, dice))

    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.points += 9 * CompleteDestruction._is_complete(tally)

    @staticmethod
    def _is_complete(tally: Tally) -> bool:
        return tally.claws > 0 and all(face in tally.dice for face in "123EH")


class FireBreathing(Power, card="fire-breathing"):
    def splash(self, rival: Monster) -> int:
        rivals = self.scene.state.rivals(self.me)
        return int(rival in rivals[:1] + rivals[-1:])


class NovaBreath(Power, card="nova-breath"):
    reaches_everyone = True


class PoisonSpit(Power, card="poison-spit"):
    def claws_wound(self, victim: Monster) -> None:
        victim.poison += 1


class ShrinkRay(Power, card="shrink-ray"):
    def claws_wound(self, victim: Monster) -> None:
        victim.shrink += 1
