"""Against the automated boss: set-up and the strike vote."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.fully_automated.components import ROBOT_CARDS
from games.fully_automated.outlook import ends_now
from games.fully_automated.state import (
    VOTES,
    Seat,
    State,
    Table,
    Vote,
    last_round,
    own_cards,
    votes_are_secret,
)
from games.fully_automated.wording import common, icons, replies
from games.fully_automated.wording.common import coins, roll_call, row, seat_key
from games.fully_automated.wording.names import take_your_seats
from games.kit import (
    Ask,
    Card,
    Cause,
    Change,
    Choice,
    Deed,
    Field,
    Line,
    Numbers,
    Order,
    Pick,
    Reply,
    joined,
    say,
    say_n,
    with_short,
)

_GESTURES = {"work": say("Open hand"), "fist": say("Fist"), "thumb": say("Thumb")}
_ALONE: dict[Vote, str] = {
    "work": say("Open hand: work"),
    "thumb": say("Thumb: the boss builds"),
    "fist": say("Fist: seize a robot"),
}
_FIST, _THUMB = icons.GESTURES["fist"], icons.GESTURES["thumb"]
_VOTING = [
    say("A fist votes to seize a robot, a thumb makes the boss build one, and an open hand works."),
    say("Only an unstressed worker with a contract can strike. Nobody may talk about it."),
    say("Our rulings: fists count before thumbs, and every striker loses the wage."),
]
_MAJORITY = say_n(
    "Seizing a robot takes a majority: {count} fist.",
    "Seizing a robot takes a majority: {count} fists.",
)


class Stakes(NamedTuple):
    able: Sequence[Seat]
    needed: int
    is_the_last_chance: bool


class Count(NamedTuple):
    fists: Sequence[Seat]
    thumbs: Sequence[Seat]
    needed: int
    holder: Seat | None
    holder_is_assumed: bool
    built: int


def set_up(table: Table) -> Card:
    robots = say("Lay out {count} robots\nand a bank of coins. Leave out the roles and the fund.")
    lines: list[Line] = [
        take_your_seats(table.state),
        Order(say("Each take 1 coin\nand a mental health token, active side up."), icons.COINS),
        Order(robots.fill(count=ROBOT_CARDS), icons.ROBOT),
    ]
    if own_cards(table):
        lines.append(Order(say("Shuffle your decks\nof events and of contracts."), "cards"))
    else:
        away = say(
            "Put away the event\nand contract cards. The box draws stand-in cards of its own."
        )
        lines.append(Order(away, "cards"))
    boss_wins = say("The boss wins if a round ends with a blue robot for each living worker.")
    if table.options["boss-wins"] == "at-once":
        boss_wins = say("The boss wins as soon as it has a blue robot for each living worker.")
    lines += [
        Deed(say("The box is the boss. It says when to move coins."), icons.BOSS),
        Deed(say("Only those with a job vote, all at once. Never discuss a strike."), icons.VOTE),
        Deed(say("An open hand works."), icons.GESTURES["work"]),
        Deed(say("Each thumb makes the boss build a blue robot."), _THUMB),
        Deed(say("Fists from most of the voters seize a blue robot: it turns red."), _FIST),
        Deed(say("Fists and thumbs are strikes, and get no wage."), icons.STRIKE),
        Deed(say("A red robot pays its holder 1 coin a round."), icons.ROBOT),
        Deed(common.gifts(table), icons.COINS),
        Deed(say("An inactive token means stressed, as after a missed rent."), icons.STRESSED),
        common.what_stress_does(),
        Deed(say("You win with a red robot for each living worker."), "trophy"),
        Deed(say("You have {count} rounds.", count=last_round(table)), "flag"),
        Deed(boss_wins, icons.ROBOT),
    ]
    if len(table.state.seats) == 2:
        lines.append(Deed(say("With 2 players, 2 thumbs in one vote can lose."), icons.WARNING))
    return Card(
        topic="setup",
        headline=say("Set-up"),
        lines=lines,
        why=[say("With 2 to 4 players there is no Delegate, Treasurer, bribe or sabotage.")],
        keepsake=True,
    )


def blue_robots(state: State, causes: Sequence[Cause]) -> Change:
    before = state.blue - sum(cause.amount for cause in causes)
    order = say("Raise the boss's blue robots from {before} to {after}.")
    label = with_short(say("The boss's blue robots"), say("Blue robots"))
    words = order.fill(before=before, after=state.blue)
    return Change(label, before, state.blue, icons.ROBOT, causes, words)


def threat(table: Table) -> list[Deed]:
    """Why play goes on although the boss has all the robots that it needs."""
    state = table.state
    if not state.red < state.red_needed <= state.blue or ends_now(table):
        return []
    words = with_short(
        say(
            "The boss wins if this round ends with {goal} or more blue robots, "
            "unless you have {goal} red."
        ),
        say("End this round under {goal} blue, or with {goal} red, or you lose."),
    )
    return [Deed(words.fill(goal=state.red_needed), icons.WARNING)]


def _robots(state: State) -> Deed:
    return Deed(say("Robots: {blue} blue, {red} red.", blue=state.blue, red=state.red), icons.ROBOT)


def _what_it_takes(state: State, stakes: Stakes) -> Deed:
    if not state.blue:
        return Deed(say("No blue robot to seize yet."), icons.ROBOT)
    takes = say_n("Seizing takes {count} fist.", "Seizing takes {count} fists.")
    return Deed(takes.fill(count=stakes.needed), _FIST)


def _fine(state: State) -> list[Deed]:
    fine = state.automa.total("fine")
    fined = say("Strikers pay {coins}, or all they have, before the rent.")
    return [Deed(fined.fill(coins=coins(fine)), icons.PIG)] if fine else []


def at_stake(state: State, stakes: Stakes, seat: Seat) -> list[Line]:
    means = say("Wage {wage}. You have {coins}.")
    means = means.fill(wage=state.automa.pay_for(seat.contract), coins=coins(seat.coins))
    urgent = Deed(replies.LAST_CHANCE, icons.WARNING)
    return [
        Deed(means, icons.COINS),
        urgent if stakes.is_the_last_chance else _what_it_takes(state, stakes),
        *_fine(state),
    ]


def show_of_hands(state: State, stakes: Stakes) -> Pick[Vote | None]:
    """Gives the hand that all have shown, or None if the hands must be entered one by one."""
    able = stakes.able
    order: str = say("Show hands together.")
    if not stakes.is_the_last_chance:  # the short headline says it
        order = with_short(order, "")
    work = say("All {count} open hands: work", count=len(able))
    seize = say("All {count} fists: seize a robot", count=len(able))
    if len(able) == 2:
        work, seize = say("Both open hands: work"), say("Both fists: seize a robot")
    choices: list[Choice[Vote | None]] = [
        Choice(work, "work", icon=icons.GESTURES["work"]),
        Choice(say("Mixed hands, or thumbs"), None, icon=_THUMB),
        Choice(seize, "fist", icon=_FIST),
    ]
    if len(able) == 1:
        order = say("{name}: vote alone.", name=able[0].name)
        choices = [Choice(label, vote, icon=icons.GESTURES[vote]) for vote, label in _ALONE.items()]
    choices = [choice for choice in choices if state.blue or choice.value != "fist"]
    barred = common.cannot_vote([seat for seat in state.living if seat not in able])
    terms = [deed.words for deed in (_what_it_takes(state, stakes), *_fine(state))]
    lines: list[Line] = [Order(order), Deed(joined(" ", [*barred, *terms]), icons.VOTE)]
    robots = say("{blue} blue, {red} red", blue=state.blue, red=state.red)
    headline = row(with_short(say("Strike vote"), say("Show hands")), robots)
    return Pick(
        topic="show of hands",
        headline=say("Seize one now or lose") if stakes.is_the_last_chance else headline,
        icon=icons.VOTE,
        lines=lines,
        choices=choices,
        why=[_MAJORITY.fill(count=stakes.needed), *_VOTING],
    )


def without_a_vote(pay: Card) -> Card:
    words = with_short(
        say("There is no vote, as everyone is stressed or has no job."),
        say("No vote: all are stressed or jobless."),
    )
    return replace(pay, lines=[Deed(words, icons.VOTE), *pay.lines])


def each_hand(stakes: Stakes, voters: Sequence[Seat]) -> Numbers:
    gestures = [_GESTURES[vote] for vote in VOTES]
    return Numbers(
        topic="hands",
        facts={"seats": [seat.number for seat in voters]},
        headline=say("Enter each hand"),
        icon=icons.VOTE,
        fields=[Field(s.name, 0, range(len(VOTES)), gestures, key=seat_key(s)) for s in voters],
        why=[_MAJORITY.fill(count=stakes.needed), *_VOTING],
    )


def really_lose(stakes: Stakes, fists: int) -> Ask[bool]:
    entered = say_n("You entered {count} fist.", "You entered {count} fists.", count=fists)
    needed = say_n(
        "Without {count} fist, the boss wins this round.",
        "Without {count} fists, the boss wins this round.",
        count=stakes.needed,
    )
    return Ask(
        topic="losing vote",
        headline=say("That loses the game"),
        icon=icons.WARNING,
        lines=[Deed(entered, _FIST), Deed(needed, icons.WARNING)],
        replies=[Reply(say("Re-enter"), False, "undo"), Reply(say("It is right"), True, "check")],
        why=[say("Only a seized robot can stop the boss now, so the box checks before it ends.")],
    )


def vote_result(table: Table, count: Count) -> Card:
    state, (fists, thumbs, needed, holder, is_assumed, built) = table.state, count
    hands = [
        Deed(words.fill(names=roll_call(seats)), icon)
        for seats, words, icon in (
            (fists, say("Fists: {names}."), _FIST),
            (thumbs, say("Thumbs: {names}."), _THUMB),
        )
        if seats
    ]
    lines: list[Line] = [*hands] if votes_are_secret(table) else []
    headline = say("The boss builds") if thumbs else say("Everyone works")
    if holder:
        headline = common.SEIZED
        lines += [
            _seizure(holder, is_assumed),
            *[common.unless_another_holds_it(holder)] * is_assumed,
        ]
    elif fists:
        headline = headline if thumbs else say("The strike fails")
        too_few = say_n(
            "Seizing needed {count} fist.", "Seizing needed {count} fists.", count=needed
        )
        lines.append(
            Deed(too_few if len(fists) < needed else say("It had no robot to seize."), _FIST)
        )
    if built:
        by = say_n("for {count} thumb", "for {count} thumbs", count=len(thumbs))
        lines.append(blue_robots(state, [Cause(built, by)]))
        lines += threat(table)
    elif thumbs and (ordered := state.automa.ordered):
        later = say_n(
            "The boss builds {count} blue robot next round.",
            "The boss builds {count} blue robots next round.",
            count=ordered,
        )
        lines.append(Deed(later, _THUMB))
    elif thumbs:
        lines.append(Deed(say("No robot card is left."), _THUMB))
    if holder:
        after = say("That makes {blue} blue, {red} red.", blue=state.blue, red=state.red)
        lines.append(Deed(after, icons.ROBOT))
    elif not built:
        lines.append(_robots(state))
    why = [_MAJORITY.fill(count=needed), *(hand.words for hand in hands)]
    return Card(
        topic="vote",
        headline=headline,
        icon=icons.STRIKE,
        lines=lines,
        why=[*why, common.HOLDING, _VOTING[-1]] if holder else [*why, *_VOTING],
    )


def _seizure(holder: Seat, is_proposed: bool) -> Order:
    flip = say("Give the seized robot\nto {name}, red side up.")
    if is_proposed:
        flip = with_short(
            say(
                "Flip a blue robot to red\nand take it from the boss. "
                "The box proposes {name} as its holder."
            ),
            say("Flip 1 robot to red.\nProposal: {name} holds it."),
        )
    back = say("Flip {name}'s new robot\nto blue, and give it back to the boss.")
    return Order(flip.fill(name=holder.name), icons.ROBOT, back.fill(name=holder.name))
