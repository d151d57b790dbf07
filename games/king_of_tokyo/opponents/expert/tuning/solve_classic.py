"""Make data/classic.bin: python -m games.king_of_tokyo.opponents.expert.tuning.solve_classic

The duel of solve.py, but one side follows the classic AI's rules, which anyone can read. It needs
NumPy, to search at once all the positions whose scores add up alike.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial, reduce
from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.king_of_tokyo.dice import CLAW, DICE, FACES, ROLLS, hand, hands
from games.king_of_tokyo.opponents.classic import chance_to_yield, plain_keep
from games.king_of_tokyo.opponents.expert.duel import CLASSIC_FILE, HEALTHS, SCORES, STEPS
from games.king_of_tokyo.opponents.expert.rerolls import Search
from games.king_of_tokyo.opponents.expert.tuning.solve import DISTINCT, RESULTS

Array: TypeAlias = NDArray[Any]
EXPERT, CLASSIC = 0, 1
SHAPE = 2, SCORES, SCORES, 2, HEALTHS, HEALTHS
"""Who moves, and then as in `duel.position`. Health counts from 0 for 1."""
YIELDS = np.array([chance_to_yield(health + 1) for health in range(HEALTHS)])


@cache
def _throws(count: int) -> dict[str, float]:
    if not count:
        return {"": 1}
    chances: dict[str, float] = defaultdict(float)
    for dice, chance in _throws(count - 1).items():
        for face in FACES:
            chances[hand(dice + face)] += chance / len(FACES)
    return chances


def _final_hands(keep: Callable[[str], str]) -> list[float]:
    """The chance of each of `hands(DICE)`, for a monster that always keeps like this."""
    chances = _throws(DICE)
    for _ in range(ROLLS - 1):
        keeps: dict[str, float] = defaultdict(float)
        for dice, chance in chances.items():
            keeps[keep(dice)] += chance
        chances = defaultdict(float)
        for kept, chance in keeps.items():
            for thrown, share in _throws(DICE - len(kept)).items():
                chances[hand(kept + thrown)] += chance * share
    return [chances[dice] for dice in hands(DICE)]


@cache
def _classic_hands(inside: bool) -> Array:
    """By health. The last row is for G9, when it keeps nothing but claws."""
    keeps: list[Callable[[str], str]] = [
        partial(plain_keep, health=health + 1, in_tokyo=inside, target=True)
        for health in range(HEALTHS)
    ]
    return np.array(list(map(_final_hands, [*keeps, lambda dice: CLAW * dice.count(CLAW)])))


def _solve_layer(known: Array, mover: int, inside: bool, total: int) -> None:
    scores = range(max(0, total - SCORES + 1), min(SCORES, total + 1))
    points, health, its_health = np.array(list(product(scores, range(HEALTHS), range(HEALTHS)))).T
    its_points, reply = total - points, known[1 - mover]
    holds_to_win = its_points + 2 >= SCORES

    def after(gained: int, hearts: int, claws: int) -> Array:
        score, left = points + 2 * inside + gained, its_health - claws
        healed = health if inside else np.minimum(HEALTHS - 1, health + hearts)

        def then(it_holds: bool, score: Array) -> Array:
            place = its_points, np.minimum(score, SCORES - 1), int(it_holds), left.clip(0), healed
            return np.where((score >= SCORES) | (left < 0), 1, 1 - reply[place])

        stays = then(not inside, score)
        if inside or not claws:
            return stays
        leaves = then(False, score + 1)
        if mover == CLASSIC:
            return np.asarray(np.minimum(stays, leaves))
        likelihood = YIELDS[left.clip(0)] * ~(holds_to_win | (score + 1 >= SCORES))
        return np.asarray(stays + likelihood * (leaves - stays))

    worth = {result: after(*result) for result in DISTINCT}
    final: list[Any] = [worth[result] for result in RESULTS]
    chances: Any
    if mover == EXPERT:
        chances = Search(DICE, final, lambda *each: reduce(np.maximum, each)).value("", ROLLS)
    else:
        rows = np.where(holds_to_win & (not inside), -1, health)
        chances = (_classic_hands(inside)[rows].T * final).sum(axis=0)
    known[mover, points, its_points, int(inside), health, its_health] = chances


def solve(lowest_total: int = 0) -> Array:
    """The bytes, true where the two scores add up to `lowest_total` or more."""
    known = np.zeros(SHAPE)
    for total in range(2 * SCORES - 2, lowest_total - 1, -1):
        for inside, mover in product((True, False), (EXPERT, CLASSIC)):
            _solve_layer(known, mover, inside, total)
    odds = np.log(known.clip(1e-9) / (1 - known).clip(1e-9))
    return np.asarray((odds * STEPS).round().clip(-127, 127), np.int8)


if __name__ == "__main__":
    CLASSIC_FILE.write_bytes(solve().tobytes())
