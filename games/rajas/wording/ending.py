"""The last questions, and the result."""

from games.kit import NEXT, Ask, Card, Choice, Field, Numbers, Order, Pick, Reply, Result, say
from games.rajas.decisions import Income
from games.rajas.state import Table
from games.rajas.wording import names, replies
from games.rajas.wording.rounds import markers_moved

WIDEST_MARGIN = 99
_NO_OR_YES = Reply(say("They did not meet"), False), Reply(say("They met"), True)


def met_before_its_income() -> Pick[bool]:
    return Pick(
        topic="when",
        headline=say("When did they meet?"),
        choices=[Choice(say("After its income"), False), Choice(say("Before its income"), True)],
        why=[say("If you ended the game before its income, it does not get that income.")],
    )


def last_income(table: Table, income: Income, markers: tuple[int, int]) -> Ask[bool]:
    account = markers_moved(table, income, markers)
    account.orders.append(say("Did its markers meet?"))
    account.why.insert(0, say("You ended the game, so it draws one more card for income alone."))
    headline = say("Its last income")
    return Ask(topic="last income", headline=headline, replies=_NO_OR_YES, **account.parts())


def your_last_worker() -> Ask[bool]:
    return Ask(
        topic="last worker",
        headline=say("Your last action"),
        lines=[
            Order(say("Place one more worker\nif you have one left."), names.WORKER),
            say("Did your markers meet?"),
        ],
        replies=_NO_OR_YES,
        why=[say("The automa ended the game, and you are second in this round's turn order.")],
    )


def whose_overlap_is_wider() -> Ask[str]:
    return Ask(
        topic="overlap",
        headline=say("Both have met"),
        lines=[say("Whose markers passed each other by more? Count in fame spaces.")],
        replies=[
            Reply(say("Mine did"), "yours"),
            Reply(say("Its markers did"), "its"),
            Reply(say("They are level"), "level"),
        ],
        why=[say("The wider overlap wins. Our ruling: if level, whoever met first wins.")],
    )


def margin(*, both_met: bool) -> Numbers:
    if both_met:
        how = say("Take the smaller overlap from the wider one.")
    else:
        how = say("Add the winner's overlap to the loser's gap.")
    return Numbers(
        topic="margin",
        headline=say("The margin"),
        lines=[how],
        fields=[Field(say("Fame spaces"), 0, range(WIDEST_MARGIN + 1), key="margin")],
        why=[say("It goes into your records, and changes nothing else.")],
    )


def result(table: Table, *, you_won: bool, wider: str | None, margin: int | None) -> Card:
    state = table.state
    reason = {
        (True, None): say("Your markers met, and its markers did not."),
        (False, None): say("Its markers met, and yours did not."),
        (True, "level"): say("The overlaps are level, but your markers met first."),
        (False, "level"): say("The overlaps are level, but its markers met first."),
        (True, "yours"): say("Your overlap is wider."),
        (False, "its"): say("Its overlap is wider."),
    }[you_won, wider]
    round_ = say("Round {number}", number=state.round)
    ended_on = say("It ended on {fame} fame and {money} money.")
    notes = [ended_on.fill(fame=state.fame, money=state.money)]
    if margin is not None:
        notes.append(say("Your margin: {margin:+}", margin=margin))
    level = names.LEVELS[table.options["level"]]
    return Card(
        topic="result",
        headline=say("You win!") if you_won else say("The automa wins"),
        icon="trophy" if you_won else names.ELEPHANT,
        lines=[reason],
        notes=notes,
        replies=[NEXT, replies.MARGIN] if margin is None else [NEXT],
        why=[
            say("The game goes to whoever's fame and money markers overlap the most."),
            say("It ended in round {number}, at level {level}.", number=state.round, level=level),
        ],
        result=Result("won" if you_won else "lost", round_, margin=margin),
        keepsake=True,
    )
