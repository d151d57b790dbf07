"""A person's real dice, entered as claws, energy, hearts and points."""

from games.king_of_tokyo.dice import Rolled, hand, others_scoring
from games.king_of_tokyo.rules import resolving
from games.king_of_tokyo.rules.context import MoveContext
from games.king_of_tokyo.state import Monster, Table
from games.king_of_tokyo.wording import dice as wording
from games.king_of_tokyo.wording import log
from games.kit import Flow


def report_dice(move: MoveContext, me: Monster) -> Flow[str]:
    """Starts the turn too. Faces that nothing depends on are made up.

    Tokyo pays only after the entry, so that the box agrees with the dials while a person rolls.
    """
    yield from resolving.prepare_turn(move, me)
    if not (count := move.dice_of(me)):
        resolving.collect_income(move, me)
        return ""
    rolled, candidates = yield from _possible_entry(move.table, me, count)
    move.tell(log.reported(me, rolled))
    resolving.collect_income(move, me)
    yield from _pay_for_powers(move, me)

    probed = any(p.reads_rivals_faces for each in move.state.rivals(me) for p in move.powers(each))
    outcomes = {move.tally(me, hand(each + rolled.symbols)).totals for each in candidates}
    numbers = candidates[0]
    if len(candidates) > 1 and (probed or len(outcomes) > 1):
        numbers = yield from wording.which_numbers(candidates)
    return hand(numbers + rolled.symbols)


def _possible_entry(table: Table, me: Monster, count: int) -> Flow[tuple[Rolled, list[str]]]:
    """What was entered, and what the other dice can show."""
    form = wording.final_dice(table, me, count)
    while True:
        rolled = Rolled(*(yield from form))
        if (left := count - len(rolled.symbols)) < 0:
            yield from wording.too_many(count)
        elif candidates := others_scoring(left, rolled.points):
            return rolled, candidates
        else:
            yield from wording.cannot_score(left, rolled.points)
        form = wording.final_dice(table, me, count).filled_in(list(rolled))


def _pay_for_powers(move: MoveContext, me: Monster) -> Flow[None]:
    paid = [power for power in move.powers(me) if power.uses_left()]
    fields = [wording.uses(power.held_as, power.name, power.uses_left()) for power in paid]
    uses = (yield from wording.powers_used(fields)) if fields else []
    for power, times in zip(paid, uses, strict=True):
        for _ in range(times):
            if power.uses_left():  # two powers may draw on the same energy
                power.announce()
                power.pay()
