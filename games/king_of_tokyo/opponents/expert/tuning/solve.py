"""Make data/duel.bin: python -m games.king_of_tokyo.opponents.expert.tuning.solve

Both monsters play perfectly. Whoever holds Tokyo scores every round, so no position comes round
again, and one pass from the highest scores down is exact.
"""

from array import array
from itertools import product
from math import log

from games.king_of_tokyo.dice import CLAW, DICE, HEART, ROLLS, hands, points_of
from games.king_of_tokyo.opponents.expert.duel import (
    FILE,
    HEALTHS,
    POSITIONS,
    SCORES,
    STEPS,
    position,
)
from games.king_of_tokyo.opponents.expert.rerolls import Search

RESULTS = [(points_of(dice), dice.count(HEART), dice.count(CLAW)) for dice in hands(DICE)]
DISTINCT = set(RESULTS)


def _chance(
    known: list[float], inside: bool, health: int, points: int, its_health: int, its_points: int
) -> float:
    def after(gained: int, hearts: int, claws: int) -> float:
        score, left = points + 2 * inside + gained, its_health - claws
        if score >= SCORES or left <= 0:
            return 1
        healed = health if inside else min(HEALTHS, health + hearts)
        if_it_stays = 1 - known[position(not inside, left, its_points, healed, score)]
        if inside or not claws or score + 1 >= SCORES:
            return if_it_stays
        return min(if_it_stays, 1 - known[position(False, left, its_points, healed, score + 1)])

    worth = {result: after(*result) for result in DISTINCT}
    return Search(DICE, [worth[result] for result in RESULTS]).value("", ROLLS)


def solve(lowest_total: int = 0) -> dict[int, int]:
    """The byte for each position in which the two scores add up to `lowest_total` or more."""
    known, table = [0.0] * POSITIONS, {}
    healths = range(1, HEALTHS + 1)
    for total in range(2 * SCORES - 2, lowest_total - 1, -1):
        scores = range(max(0, total - SCORES + 1), min(SCORES, total + 1))
        for inside, points, health, its_health in product((True, False), scores, healths, healths):
            situation = inside, health, points, its_health, total - points
            index = position(*situation)
            known[index] = chance = _chance(known, *situation)
            odds = max(chance, 1e-9) / max(1 - chance, 1e-9)
            table[index] = max(-127, min(127, round(log(odds) * STEPS)))
    return table


if __name__ == "__main__":
    FILE.write_bytes(array("b", [byte for _, byte in sorted(solve().items())]).tobytes())
