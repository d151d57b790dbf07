"""A person's real dice, entered as claws, energy, hearts and points."""

from games.king_of_tokyo.dice import CLAW, HEART, Rolled, hand, others_scoring, possible_points
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.rules.context import MoveContext, rehearse
from games.king_of_tokyo.state import Monster
from games.king_of_tokyo.wording import dice as wording
from games.king_of_tokyo.wording import log
from games.kit import Flow


def report_dice(move: MoveContext, me: Monster, claws: int | None) -> Flow[str]:
    """`claws` is given if the card before asked. Faces that nothing depends on are made up."""
    if not (count := move.dice_of(me)):
        return ""
    probed = any(p.reads_rivals_faces for each in move.state.rivals(me) for p in move.powers(each))
    exact = probed or any(power.reads_faces for power in move.powers(me))
    asks_hearts = exact or move.useful_hearts(me) > 0
    paid = [power for power in move.powers(me) if power.uses_left()]
    fields = [wording.uses(power.held_as, power.name, power.uses_left()) for power in paid]

    if claws is None:
        claws = yield from wording.claws(move.table, me, count, [*move.why])
    if not (exact or fields) and _ends_the_game(move, me, claws):
        return (yield from _last_roll(move, me, count - claws, claws, asks_hearts=asks_hearts))
    rolled = yield from _the_rest(me, count - claws, claws, asks_hearts=asks_hearts)
    uses = (yield from wording.powers_used(fields)) if fields else []
    for power, times in zip(paid, uses, strict=True):
        for _ in range(times):
            if power.uses_left():  # two powers may draw on the same energy
                power.pay()

    symbols = rolled.symbols
    candidates = others_scoring(count - len(symbols), rolled.points, may_be_hearts=not asks_hearts)
    outcomes = {move.tally(me, hand(each + symbols)).totals for each in candidates}
    others = candidates[0]
    if len(candidates) > 1 and (probed or (exact and len(outcomes) > 1)):
        others = yield from wording.which_numbers(candidates)
    move.explain(log.reported(me, *rolled))
    if probed:
        move.dice = hand(others + symbols)
    return hand(others + symbols)


def _ends_the_game(move: MoveContext, me: Monster, claws: int) -> bool:
    """The claws knock out every rival, whatever they do, and energy cannot matter any more."""
    if me.poison or any(power.scores_energy for power in move.powers(me)):
        return False
    trial, twin = move.rehearsal(me)
    rehearse(resolving.resolve(trial, twin, CLAW * claws))
    return trial.state.living == [twin]


def _last_roll(
    move: MoveContext, me: Monster, left: int, claws: int, *, asks_hearts: bool
) -> Flow[str]:
    """Only the dice that the final score shows."""
    hearts = None
    if left and asks_hearts:
        hearts = yield from wording.hearts(me, left, wording.so_far(left, claws))
        left -= hearts
    possible = possible_points(left, may_be_hearts=True)
    points = yield from _points(possible, wording.so_far(left, claws, None, hearts))
    numbers = others_scoring(left, points, may_be_hearts=True)[0].replace(HEART, "")
    return hand(numbers + Rolled(claws, 0, hearts or 0, points).symbols)


def _points(possible: list[int], entered: str) -> Flow[int]:
    return (yield from wording.points(possible, entered)) if len(possible) > 1 else possible[0]


def _the_rest(me: Monster, left: int, claws: int, *, asks_hearts: bool) -> Flow[Rolled]:
    """Each question offers only what the dice left can show, and a forced one is skipped."""
    energy, hearts = 0, None
    if left:
        energy = yield from wording.energy(me, left, wording.so_far(left, claws))
        left -= energy
    if left and asks_hearts:
        hearts = yield from wording.hearts(me, left, wording.so_far(left, claws, energy))
        left -= hearts
    possible = possible_points(left, may_be_hearts=not asks_hearts)
    points = yield from _points(possible, wording.so_far(left, claws, energy, hearts))
    return Rolled(claws, energy, hearts or 0, points)
