"""Set-up, the automa's income, and the start of a round."""

from games.kit import (
    Account,
    Card,
    Change,
    Deed,
    Line,
    Message,
    Order,
    Phrase,
    joined,
    say,
    say_n,
    with_short,
)
from games.rajas.decisions import Income, Reward
from games.rajas.state import STARTING_MONEY, Table, can_gain_the_bridge_worker, worker_limit
from games.rajas.wording import names, replies
from games.rajas.wording.placing import SAILS_AS_A_REWARD, sail

TRACK_SPACES = {"fame": say("fame space {space}"), "money": say("money space {space}")}
_MOVE_FAME = say("Move its fame from {before} to {after}.")
_MOVE_MONEY = say("Move its money from {before} to {after}.")
WHEN_YOURS_MEET = say("When your markers meet,\nfind this among the other replies: {reply}.")
WITH_NO_WORKER = say("If you have to pass,\nstill reply: {reply}.")
GAINS_WORKER = Phrase(
    order=say("Give it the worker\nfrom {place}."),
    why=say("A worker gained now waits for the next round."),
    undo=say("Put its new worker\nback on {place}."),
    icon=names.WORKER,
)
CANNOT_TAKE_WORKER = Phrase(
    note=say("Leave the worker on {place}: it has its full {limit}."),
    why=say("It can have no more than {limit} workers, so the one on {place} stays there."),
)


def set_up(table: Table) -> Card:
    state = table.state
    lines: list[Line] = [
        Order(say("Set up the game\nfor 2 players."), "account-group"),
        Order(
            say("Lay out the 12 tile piles\nin 3 rows of 4, in any order. Row 1 is at the top."),
            "view-grid",
        ),
        Order(
            say("Give the automa\nonly 3 workers, a boat, and its fame and money markers."),
            names.WORKER,
        ),
        Order(say("Put its other workers\non the board, beside yours."), names.WORKER),
    ]
    if table.options["navaratnas"] == "on":
        yields = say("Take a brown yield tile\nat random. Then remove 2 of each colour at random.")
        lines.append(Order(yields, "diamond-stone"))
    money = say("Set the money markers\nto {its} for the automa and {yours} for you.")
    yours = sum(STARTING_MONEY) - state.money
    lines += [Order(money.fill(its=state.money, yours=yours), names.MONEY), _the_elephant(table)]
    lines.insert(-1, Order(WHEN_YOURS_MEET.fill(reply=replies.YOUR_MARKERS_MET.label), "flag"))
    lines.insert(-1, Order(WITH_NO_WORKER.fill(reply=replies.TOOK_MY_TURN.label), names.WORKER))
    mogul = say("If you visit the Great Mogul, the box asks as the round ends.")
    lines.insert(-1, Deed(mogul, "crown"))
    return Card(
        topic="setup",
        headline=joined("\t", [say("Set-up"), names.LEVELS[table.options["level"]]]),
        lines=lines,
        why=[
            say("The box shuffled the 12 automa cards and drew the first player at random."),
            say("It needs no province, dice, Kali statue, karma or upgrade markers."),
        ],
        keepsake=True,
    )


def _the_elephant(table: Table) -> Order:
    if table.state.automa_first:
        in_full = say("Give it the elephant.\nIt is first player.")
        return Order(with_short(in_full, say("Give it the elephant.")), names.ELEPHANT)
    return Order(say("Take the elephant.\nYou are first player."), names.ELEPHANT)


def markers_moved(table: Table, income: Income, markers: tuple[int, int]) -> Account:
    """`markers` are where its fame and money stand on the board."""
    state, account = table.state, Account()
    account.orders += [
        _moved(say("Its fame"), markers[0], state.fame, names.FAME, _MOVE_FAME),
        _moved(say("Its money"), markers[1], state.money, names.MONEY, _MOVE_MONEY),
    ]
    pays = say("Level {level}: card {card} pays {fame} fame and {money} money.")
    level = names.LEVELS[table.options["level"]]
    account.why.append(
        pays.fill(level=level, card=income.card, fame=income.fame, money=income.money)
    )
    return account


def _moved(label: str, before: int, now: int, icon: str, order: Message) -> Change:
    return Change(label, before, now, icon, words=order.fill(before=before, after=now))


def _place(reward: Reward) -> str:
    return TRACK_SPACES[reward.track].fill(space=reward.space)


def income(table: Table, income: Income) -> Card:
    before = table.state.fame - income.fame, table.state.money - income.money
    account = markers_moved(table, income, before)
    account.why.insert(0, say("The card that placed its last worker pays the round's income."))
    account.orders.append(replies.MARKERS_APART)
    for reward in income.workers:
        account.tell(GAINS_WORKER, place=_place(reward))
    if income.workers and not (table.state.past_bridge or can_gain_the_bridge_worker(table)):
        account.notes.append(say("That is its last worker: ignore the bridge now."))
    for reward in income.workers_left:
        account.tell(CANNOT_TAKE_WORKER, place=_place(reward), limit=worker_limit(table))
    if income.boat_steps:
        sail(table, account, len(income.boat_steps), SAILS_AS_A_REWARD)
    for reward in income.boat_steps:
        step = say("A boat step is on {place}. This is unverified: check your board.")
        account.why.append(step.fill(place=_place(reward)))
    account.why.append(say("It ignores every other reward on the tracks."))
    headline = joined("\t", [say("Its income"), say("Round {number}", number=table.state.round)])
    return account.card(
        headline, icon=names.MONEY, topic="income", facts={"boat": len(income.boat_steps)}
    )


def new_round(table: Table, *, by_mogul: bool, changes_hands: bool) -> Card:
    state, account = table.state, Account()
    back = (
        say("Take the elephant back.") if state.automa_first else say("Give it the elephant again.")
    )
    elephant = _the_elephant(table)._replace(undo=back if changes_hands else "")
    account.orders += [Order(say("Take all workers back."), names.WORKER), elephant]
    if state.mogul_assumed:
        account.orders.insert(1, replies.NOT_YOUR_MOGUL)  # before the one order that it governs
    if by_mogul:
        account.why.append(say("Whoever visited the Great Mogul starts."))
    else:
        account.why.append(say("Unless the Great Mogul decides it, the other player starts."))
    account.undo.append(
        say("Return the workers\nto their spaces. The menu's History lists the automa's.")
    )
    workers = say_n("It has {count} worker", "It has {count} workers", count=state.workers)
    headline = joined("\t", [say("Round {number}", number=state.round), workers])
    return account.card(headline, topic="round")


def it_was_first(table: Table) -> Card:
    return Card(
        headline="", lines=[_the_elephant(table)._replace(undo=say("Take the elephant back."))]
    )


def you_were_first(table: Table) -> Card:
    state = table.state
    lines = [_the_elephant(table)._replace(undo=say("Give it the elephant again."))]
    if state.phase == "placing" and state.unplaced:
        catch_up = say_n(
            "Take turns until\nyou have placed {count} worker in all.",
            "Take turns until\nyou have placed {count} workers in all.",
            count=state.workers - state.unplaced + 1,
        )
        lines.append(Order(catch_up, names.WORKER))
    why = say(
        "Whoever visited the Great Mogul starts. Our ruling: its workers stay where they are."
    )
    return Card(topic="late mogul", headline=say("The Great Mogul"), lines=lines, why=[why])


def rewards_wait() -> Card:
    return Card(
        headline="", lines=[say("Give it no reward now. Any reward comes with its income.")]
    )
