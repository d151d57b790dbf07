"""How good a position is for one monster, as log-odds of winning.

Two monsters are looked up in the solved game. More are judged by a formula. Energy and cards are
added on top, at weights that were tuned by play against the classic AI.
"""

from collections.abc import Callable, Sequence
from math import exp
from typing import NamedTuple, TypeAlias

from games.king_of_tokyo.expert import duel
from games.king_of_tokyo.state import WINNING_POINTS, Monster

CERTAIN = 12.0
W = dict(
    energy=0.07,
    keep=1.0,
    spare=0.15,
    token=1.0,
    bargain=0.7,
    sweep=7,
    turn=1.0,
    pts=0.16,
    hp=2.2,
    rhp=0.5,
    alive=0.5,
    rpts=0.004,
    tokyo=0.3,
    hit=1.3,
    base=-1.5,
    out=0.8,
    cenergy=1.0,
    left=0.5,
)

KEEP_WORTH = {
    "acid-attack": 1.3,
    "alien-origin": 0.1,
    "alpha-monster": 0.55,
    "armor-plating": 0.45,
    "background-dweller": 0.2,
    "battery-monster": 0.3,
    "burrowing": 0.8,
    "camouflage": 0.5,
    "complete-destruction": 0.35,
    "detritivore": 0.35,
    "eater-of-the-dead": 0.1,
    "energy-drink": 0.2,
    "energy-hoarder": 0.1,
    "even-bigger": 0.2,
    "extra-head": 0.9,
    "fire-breathing": 1.1,
    "freeze-time": 0.2,
    "friend-of-children": 0.2,
    "giant-brain": 0.5,
    "gourmet": 0.2,
    "herbivore": 0.2,
    "herd-culler": 0.15,
    "it-has-a-child": 0.5,
    "jets": 0.9,
    "media-friendly": 0.15,
    "nova-breath": 0.1,
    "plot-twist": 0.3,
    "poison-quills": 0.25,
    "poison-spit": 1.2,
    "psychic-probe": 0.25,
    "rapid-healing": 0.3,
    "regeneration": 0.35,
    "rooting-for-the-underdog": 0.25,
    "shrink-ray": 1.0,
    "smoke-cloud": 0.3,
    "solar-powered": 0.1,
    "spiked-tail": 1.1,
    "stretchy": 0.3,
    "urbavore": 0.9,
    "were-only-making-it-stronger": 0.1,
    "wings": 0.7,
}
"""With a whole game to come. The expert has no use for the cards that are not here."""


class Standing(NamedTuple):
    health: float
    points: int
    in_tokyo: bool


Outlook: TypeAlias = Callable[[int, int], float]
"""From a monster's own health and points."""


def chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def vigour(me: Monster) -> int:
    """Health, less the hearts that its tokens will take."""
    return max(1, me.health - me.poison - me.shrink) if me.alive else 0


def standing(me: Monster) -> Standing:
    return Standing(vigour(me), me.points, me.in_tokyo)


def outlook(rivals: Sequence[Standing], *, in_tokyo: bool, waits_for: int) -> Outlook:
    """`waits_for` rivals move before this monster does. They are listed in that order."""
    if not rivals:
        return lambda health, points: CERTAIN if health > 0 else -CERTAIN
    lost = any(rival.points >= WINNING_POINTS for rival in rivals)
    judge = (
        _duel(rivals[0], in_tokyo, waits_for)
        if len(rivals) == 1
        else _crowd(rivals, in_tokyo, waits_for)
    )

    def odds(health: int, points: int) -> float:
        if health <= 0:
            return -CERTAIN
        if points >= WINNING_POINTS:
            return CERTAIN
        return -CERTAIN if lost else judge(health, points)

    return odds


def _duel(rival: Standing, in_tokyo: bool, waits_for: int) -> Outlook:
    table, top = duel.solved(), duel.HEALTHS
    its_health = min(top, int(rival.health))
    its_spare = rival.health - its_health

    def odds(health: int, points: int) -> float:
        own = min(top, health)
        if waits_for:
            solved = -table[duel.position(rival.in_tokyo, its_health, rival.points, own, points)]
        else:
            solved = table[duel.position(in_tokyo, own, points, its_health, rival.points)]
        return solved / duel.STEPS + W["spare"] * (health - own - its_spare)

    return odds


def _safety(health: float) -> float:
    """Rises steeply through the last few hearts, and hardly at all near full health."""
    return -exp(-health / 3.5)


def _crowd(rivals: Sequence[Standing], in_tokyo: bool, waits_for: int) -> Outlook:
    threat = sum(
        [
            W["alive"] + W["rhp"] * _safety(rival.health) + W["rpts"] * rival.points**2
            for rival in rivals
        ]
    )
    attackers = sum([rival.in_tokyo != in_tokyo for rival in rivals[:waits_for]])
    # In Tokyo it cannot heal, but it can leave after the first hit.
    damage = W["hit"] * attackers ** W["left"] * (1 if in_tokyo else W["out"])
    income = W["tokyo"] * in_tokyo / max(1, waits_for) ** 0.5

    def odds(health: int, points: int) -> float:
        own = W["pts"] * points + W["hp"] * _safety(health - damage)
        return own + income - threat - W["base"] - 1.5

    return odds


def game_left(monsters: Sequence[Monster]) -> float:
    """From 1 at the start to nearly 0 at the end."""
    return max(0.1, 1 - max(me.points for me in monsters) / (WINNING_POINTS + 2))


def cards_worth(me: Monster) -> float:
    return sum([KEEP_WORTH.get(card, 0) for card in (*me.cards, me.mimics)])
