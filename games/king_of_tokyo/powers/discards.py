"""Discard cards, which act once, when bought."""

from games.king_of_tokyo.powers.base import PowerCard
from games.king_of_tokyo.rules.damage import hurt
from games.king_of_tokyo.rules.resolving import move_in
from games.kit import Flow


class Discard(PowerCard):
    is_kept = False
    points = healing = energy = own_damage = rivals_damage = 0

    def bought(self) -> Flow[None]:
        move, me = self.move, self.me
        self.score(self.points)
        move.heal(me, self.healing, self.name)
        move.earn(me, self.energy, self.name)
        self.also()
        for rival in move.state.rivals(me):
            yield from hurt(move, rival, self.rivals_damage, self.name, me)
        yield from hurt(move, me, self.own_damage, self.name)

    def also(self) -> None:
        """Whatever the numbers above cannot say."""


class ApartmentBuilding(Discard, card="apartment-building"):
    points = 3


class CommuterTrain(Discard, card="commuter-train"):
    points = 2


class CornerStore(Discard, card="corner-store"):
    points = 1


class DeathFromAbove(Discard, card="death-from-above"):
    points = 2

    def also(self) -> None:
        for rival in self.move.state.rivals(self.me):
            self.move.put(rival, "outside")
        if self.me.in_tokyo:
            self.move.put(self.me, "city")
        else:
            move_in(self.move, self.me, "city")


class Energize(Discard, card="energize"):
    energy = 9


class EvacuationOrders(Discard, card="evacuation-orders"):
    def also(self) -> None:
        for rival in self.move.state.rivals(self.me):
            self.move.score(rival, -5, self.name)

    def is_pointless(self) -> bool:
        return not any(rival.points for rival in self.move.state.rivals(self.me))


class FlameThrower(Discard, card="flame-thrower"):
    rivals_damage = 2


class Frenzy(Discard, card="frenzy"):
    def also(self) -> None:
        self.me.extra_turns.append(0)


class GasRefinery(Discard, card="gas-refinery"):
    points, rivals_damage = 2, 3


class Heal(Discard, card="heal"):
    healing = 2

    def is_pointless(self) -> bool:
        return self.me.health >= self.move.top_health(self.me)


class HighAltitudeBombing(Discard, card="high-altitude-bombing"):
    own_damage = rivals_damage = 3


class JetFighters(Discard, card="jet-fighters"):
    points, own_damage = 5, 4


class NationalGuard(Discard, card="national-guard"):
    points, own_damage = 2, 2


class NuclearPowerPlant(Discard, card="nuclear-power-plant"):
    points, healing = 2, 3


class Skyscraper(Discard, card="skyscraper"):
    points = 4


class Tank(Discard, card="tank"):
    points, own_damage = 4, 3


class VastStorm(Discard, card="vast-storm"):
    points = 2

    def also(self) -> None:
        for rival in self.move.state.rivals(self.me):
            self.move.transfer(rival, -(rival.energy // 2), self.name)
