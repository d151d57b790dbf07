"""Set-up and the result."""

from collections.abc import Sequence

from games.king_of_tokyo.state import (
    MONSTERS_FOR_BAY,
    Monster,
    Outcome,
    Table,
    cards_are_real,
    has_cards,
    is_light,
    is_tracked,
    tokyo_pays_energy,
)
from games.king_of_tokyo.wording import names
from games.king_of_tokyo.wording.names import about, name
from games.king_of_tokyo.wording.opponents import KINDS
from games.king_of_tokyo.wording.power_cards import market_by_name
from games.king_of_tokyo.wording.replies import DONE
from games.kit import Card, Deed, Line, Order, Result, joined, listed, say

FINISHED = say("No person was left, so the box played the rest of the game by itself.")
DEALT_BY_THE_BOX = say("It dealt the new power cards from its own deck.")
WITHOUT_CARDS = say("It bought no more power cards, since light mode does not know them.")
_WHAT_TO_ENTER = say(
    "Enter your dice, with ★ for what numbers score. The box adds Tokyo's ★ and what cards give."
)
_DEAL = Order(say("Shuffle the power cards\nand turn up three in a row."), names.CARDS)


def _the_power_cards(table: Table) -> list[Line]:
    if not has_cards(table):
        return [Order(say("Put the power cards away.\nThis game has none."), names.CARDS)]
    if is_light(table):
        return [_DEAL]
    if cards_are_real(table):
        return []
    return [
        Order(say("Use no real cards.\nThe box deals its own."), names.CARDS),
        market_by_name(table),
    ]


def set_up(table: Table, first_throws: Sequence[str]) -> Card:
    state = table.state
    lines: list[Line] = [
        Order(say("Take a monster each\nin this order, clockwise:"), names.MONSTER)
    ]
    for me in state.monsters:
        kind = "" if me.is_you else KINDS[me.kind]
        lines.append(Deed(name(me), "account" if me.is_person else "robot", kind))
    if is_light(table):
        dials = say("Set your own dials\nto 10♥ and 0★. The box keeps the AI's.")
    else:
        dials = say("Set all dials\nto 10♥ and 0★.")
    lines += [Order(dials, "heart"), *_the_power_cards(table)]
    if len(state.monsters) >= MONSTERS_FOR_BAY:
        lines.append(Deed(say("Tokyo Bay is open."), names.TOKYO))
    if tokyo_pays_energy(table):
        lines.append(Deed(say("Tokyo pays 1⚡ in place of points."), names.TOKYO))
    if state.people and not is_light(table) and table.options["dice"] == "real":
        lines.append(Deed(_WHAT_TO_ENTER, names.DICE))
    lines.append(Deed(about(state.active, say("You start."), say("{name} starts.")), "flag"))
    return Card(
        topic="setup",
        headline=say("Set-up"),
        icon=names.TOKYO,
        lines=lines,
        why=first_throws or [say("The first seat starts.")],
        keepsake=True,
    )


def deal_the_market() -> Card:
    return Card(
        topic="deal",
        headline=say("Set-up"),
        lines=[_DEAL],
        replies=[DONE],
        why=[say("The box follows your real cards, so it asks you to name each one.")],
    )


def first_throws(claws: Sequence[tuple[Monster, int]]) -> str:
    throws = listed(joined("\xa0", [name(me), str(count)]) for me, count in claws)
    return say("The box threw for all, and the most claws start: {throws}.", throws=throws)


def _ending(table: Table, winners: Sequence[Monster]) -> tuple[str, str, str]:
    """The headline, how it came about, and both for the records."""
    if not winners:
        return say("Nobody wins"), say("Every monster is out."), say("Nobody wins: all are out")
    if len(winners) > 1:
        how = say("{names} reached 20★.", names=listed(map(name, winners)))
        return say("A shared win"), how, say("A shared win: 20★ reached")
    (me,) = winners
    headline = about(me, say("You win"), say("{name} wins"))
    if len(table.state.living) == 1:
        how = about(me, say("Only you are left."), say("Only {name} is left."))
        return headline, how, say("{winner}: last monster standing", winner=headline)
    how = about(me, say("You reached 20★."), say("{name} reached 20★."))
    return headline, how, say("{winner}: 20★ reached", winner=headline)


def result(
    table: Table,
    winners: Sequence[Monster],
    outcome: Outcome,
    why: Sequence[str] = (),
    undo: Sequence[str] = (),
) -> Card:
    monsters = table.state.monsters
    headline, how, summary = _ending(table, winners)

    def score(me: Monster) -> str:
        if not is_tracked(table, me):
            return say("still in") if me.alive else say("knocked out")
        return (
            f"{me.points}★ {me.health}♥"
            if me.alive
            else say("{points}★, knocked out", points=me.points)
        )

    def icon(me: Monster) -> str:
        return "crown" if me in winners else names.MONSTER if me.alive else names.OUT

    def best(*, people: bool) -> int | None:
        side = [me for me in monsters if me.is_person == people and is_tracked(table, me)]
        return max([me.points for me in side], default=None)

    ranked = sorted(monsters, key=lambda me: (me not in winners, not me.alive, -me.points))
    rule = say("As a turn ends, a living monster with 20★ wins, and so does the last one alive.")
    kinds = [winner.kind for winner in winners]
    return Card(
        topic="result",
        headline=headline,
        icon="trophy" if outcome == "won" else names.TOKYO,
        lines=[how, *(Deed(name(me), icon(me), score(me)) for me in ranked)],
        why=[rule, *why],
        undo=undo,
        keepsake=True,
        result=Result(outcome, summary, kinds, best(people=True), best(people=False)),
    )
