"""A person's choices, and their real dice."""

from games.king_of_tokyo.classic import kept_by, sensible_keep
from games.king_of_tokyo.damage import knock_out
from games.king_of_tokyo.dice import CLAW, ENERGY, HEART, NUMBERS, hand, hands, points_of
from games.king_of_tokyo.market import Market, Offer
from games.king_of_tokyo.mind import Mind
from games.king_of_tokyo.scene import Scene
from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording import log, questions
from games.kit import Field, Flow

USUAL_TOTALS = 2, 1, 1, 0
"""Claws, energy, hearts and points: the fewest presses from a typical turn."""


class Person(Mind):
    def would_keep(self, dice: str) -> str:
        return kept_by(sensible_keep(self.scene, self.me, dice)[0])

    def keeps(self, dice: str, roll: int, rolls_left: int) -> Flow[str]:
        usual = self.would_keep(dice)
        ticked = [n for n, face in enumerate(dice) if dice[:n].count(face) < usual.count(face)]
        kept = yield from questions.keep(self.me, dice, ticked, rolls_left)
        return hand(dice[index] for index in kept)

    def yields(self, attacker: Monster, dodged: int) -> Flow[bool]:
        leaves = yield from questions.yield_tokyo(self.scene, self.me, attacker, dodged)
        if leaves is None:
            knock_out(self.scene, self.me)
            self.scene.tell(log.is_out(self.me))
        return bool(leaves)

    def wants(self, market: Market, offer: Offer) -> Flow[bool]:
        return (yield from questions.snap_up(market, offer))


def report_dice(scene: Scene, me: Monster) -> Flow[str]:
    """The final dice, from their totals. Faces that nothing depends on are made up."""
    if not (count := scene.dice_of(me)):
        return ""
    probed = any(
        p.reads_rivals_faces for each in scene.state.rivals(me) for p in scene.powers(each)
    )
    exact = probed or any(power.reads_faces for power in scene.powers(me))
    asks_hearts = exact or scene.useful_hearts(me) > 0
    paid = [power for power in scene.powers(me) if power.uses_left()]

    usual = USUAL_TOTALS if count >= sum(USUAL_TOTALS) else (1, 0, 0, 0)
    totals = zip(questions.TOTALS, usual, strict=True)
    fields = [Field(label, value, range(count + 1)) for label, value in totals]
    if not asks_hearts:
        del fields[2]
    fields += [Field(questions.uses(p.name), 0, range(p.uses_left() + 1)) for p in paid]

    candidates: list[str] = []
    again = False
    while not candidates:
        values = yield from questions.totals(me, count, fields, again=again)
        fields = [field._replace(value=value) for field, value in zip(fields, values, strict=True)]
        claws, energy, *hearts, points = values[: len(values) - len(paid)]
        symbols = ENERGY * energy + HEART * sum(hearts) + CLAW * claws
        candidates = _others(count - len(symbols), points, may_be_hearts=not asks_hearts)
        again = True

    for power, uses in zip(paid, values[len(values) - len(paid) :], strict=True):
        for _ in range(uses):
            if power.uses_left():  # two powers may draw on the same energy
                power.pay()
    outcomes = {scene.tally(me, hand(each + symbols)).totals for each in candidates}
    others = candidates[0]
    if len(candidates) > 1 and (probed or (exact and len(outcomes) > 1)):
        others = yield from questions.which_numbers(candidates)
    scene.explain(log.reported(me, claws, energy, sum(hearts), points))
    if probed:
        scene.dice = hand(others + symbols)
    return hand(others + symbols)


def _others(count: int, points: int, *, may_be_hearts: bool) -> list[str]:
    """What the dice that were not entered as symbols can show, if they score `points`."""
    if count < 0:
        return []
    faces = NUMBERS + HEART * may_be_hearts
    return [dice for dice in hands(count, faces) if points_of(dice) == points]
