"""A story as the lines of a card: each dial moves once, with all of its causes."""

from collections import Counter
from collections.abc import Sequence

from games.king_of_tokyo.state import WINNING_POINTS, Monster, Table, is_light
from games.king_of_tokyo.story import Dial, DialMove, Relocation, Story
from games.king_of_tokyo.wording import log
from games.king_of_tokyo.wording.names import DIAL_ICONS, about
from games.king_of_tokyo.wording.status import owned
from games.kit import Cause, Change, Line, say, with_short

_FOR, _FROM = say("for {source}"), say("from {source}")
_ORDERS = {
    "health": (
        say("Move your health from {before} to {after}."),
        say("Move {name}'s health from {before} to {after}."),
    ),
    "points": (
        say("Move your points from {before} to {after}."),
        say("Move {name}'s points from {before} to {after}."),
    ),
    "energy": (
        say("Move your energy from {before} to {after}."),
        say("Move {name}'s energy from {before} to {after}."),
    ),
    "poison": (
        say("Change your poison tokens from {before} to {after}."),
        say("Change {name}'s poison tokens from {before} to {after}."),
    ),
    "shrink": (
        say("Change your shrink tokens from {before} to {after}."),
        say("Change {name}'s shrink tokens from {before} to {after}."),
    ),
}


def lines_of(table: Table, story: Story) -> list[Line]:
    """A dial's line stands where it last moved, so that no effect comes before its cause."""
    by_dial: dict[tuple[int, Dial], list[DialMove]] = {}
    for each in story.happenings:
        if isinstance(each, DialMove):
            by_dial.setdefault((each.seat, each.dial), []).append(each)
    lines: list[Line] = []
    for before, each in zip([None, *story.happenings], story.happenings, strict=False):
        if isinstance(each, Relocation):
            if isinstance(before, Relocation) and before.yields and before.me.place == each.place:
                lines[-1] = log.takes_over(each.me, before.me)
            elif not each.me.in_tokyo and not isinstance(before, Relocation):
                lines.append(log.enters(each.me, each.place))
            else:
                lines.append(log.yields(each.me) if each.yields else log.moves(each.me, each.place))
        elif not isinstance(each, DialMove):
            lines.append(each)
        elif each is (moves := by_dial[each.seat, each.dial])[-1]:
            me = table.state.monsters[each.seat]
            line = change(table, me, each.dial, moves[0].before, each.after)
            lines.append(line._replace(causes=_causes(moves)))
            if each.dial == "points" and me.alive and line.before < WINNING_POINTS <= line.after:
                lines.append(log.has_enough_points(me))
    return lines


def change(table: Table, me: Monster, dial: Dial, before: int, after: int) -> Change:
    """In light mode, nobody turns an AI's dials. Health is below 0 until a card saves it."""
    before, after = max(0, before), max(0, after)
    line = Change(owned(me, dial), before, after, DIAL_ICONS[dial], on_the_board=False)
    if before == after:
        return line._replace(words=say("{what}: still {after}.", what=line.label, after=after))
    if is_light(table):
        return line
    order = about(me, *_ORDERS[dial], before=before, after=after)
    return line._replace(words=order, on_the_board=True)


def _causes(moves: Sequence[DialMove]) -> list[Cause]:
    """There are none to name if the dice on show, or one price, account for it all."""
    if len(moves) == 1 and moves[0].source in (log.DICE, log.CLAWS, log.PURCHASE, log.SWEEP):
        return []
    amounts: Counter[tuple[str, bool]] = Counter()
    for move in moves:
        is_a_price = move.dial == "energy" and move.after < move.before
        amounts[move.source, is_a_price] += move.after - move.before
    below_zero = [Cause(moves[0].before, say("left of the hit"))] if moves[0].before < 0 else []
    return below_zero + [
        Cause(amount, with_short((_FOR if is_a_price else _FROM).fill(source=source), source))
        for (source, is_a_price), amount in amounts.items()
        if source
    ]
