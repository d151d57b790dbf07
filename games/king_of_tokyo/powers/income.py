"""Keep cards that pay points or energy. The four at the end act in that order at a turn's end."""

from games.king_of_tokyo.dice import NUMBERS, Tally
from games.king_of_tokyo.powers.base import PowerCard


class Gourmet(PowerCard, card="gourmet"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.points += 2 * ("111" in tally.dice)


class Detritivore(PowerCard, card="detritivore"):
    @staticmethod
    def dice_count(tally: Tally) -> None:
        tally.points += 2 * all(face in tally.dice for face in NUMBERS)


class EaterOfTheDead(PowerCard, card="eater-of-the-dead"):
    def rival_falls(self) -> None:
        self.score(3)


class MediaFriendly(PowerCard, card="media-friendly"):
    def card_bought(self) -> None:
        self.score(1)


class FriendOfChildren(PowerCard, card="friend-of-children"):
    more_energy = 1


class BatteryMonster(PowerCard, card="battery-monster"):
    charges = 6

    def turn_starts(self) -> None:
        if released := min(2, self.charges_left):
            self.move.transfer(self.me, released, self.name)
            self.use_charges(released)


class RootingForTheUnderdog(PowerCard, card="rooting-for-the-underdog"):
    def turn_ends(self) -> None:
        rivals = self.move.state.rivals(self.me)
        self.score(int(all(self.me.points < rival.points for rival in rivals)))


class EnergyHoarder(PowerCard, card="energy-hoarder"):
    def turn_ends(self) -> None:
        self.score(self.me.energy // 6)


class Herbivore(PowerCard, card="herbivore"):
    def turn_ends(self) -> None:
        self.score(int(not self.move.state.has_hurt))


class SolarPowered(PowerCard, card="solar-powered"):
    def turn_ends(self) -> None:
        self.move.earn(self.me, int(not self.me.energy), self.name)
