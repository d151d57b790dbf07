"""Phase 2: calling a strike, the show of hands and its outcome."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from games.fully_automated.components import ROBOT_PRICE
from games.fully_automated.state import Seat, State, Strike, Table, time_limit, votes_are_secret
from games.fully_automated.wording import common, icons, replies
from games.fully_automated.wording.common import coins, names, robots, roll_call, row
from games.kit import (
    Ask,
    Card,
    Choice,
    Deed,
    Line,
    Order,
    Pick,
    Prompt,
    Reply,
    joined,
    say,
    say_n,
    with_short,
)

_CALLS = {
    "collectivise": with_short(say("Collectivise: seize a robot"), say("Strike to seize a robot")),
    "accelerate": with_short(say("Accelerate: make a boss build"), say("Strike to force a build")),
}
_HOPELESS = {
    "collectivise": say("Collectivise (must fail)"),
    "accelerate": say("Accelerate (must fail)"),
}
_ICONS = {"collectivise": icons.GESTURES["fist"], "accelerate": icons.ROBOT}
_RULES = [
    say(
        "To collectivise a robot, every employed worker must strike. To make a boss build one, "
        "all of that boss's workers must."
    ),
    say("A guard who does not strike cancels one fist."),
    say("Our ruling: the stressed and the jobless cannot strike, and are not counted."),
]


class Target(NamedTuple):
    boss: Seat
    blockers: Sequence[Seat]
    """The guards who are sure to defeat a strike against this boss."""


class Count(NamedTuple):
    boss: Seat
    involved: Sequence[Seat]
    fists: Sequence[Seat]
    guards: Sequence[Seat]
    """Those at work."""
    won: bool
    holder: Seat | None
    holder_is_assumed: bool


def warning(blockers: Sequence[Seat]) -> list[Deed]:
    hopeless = with_short(
        say_n(
            "It must fail: {names} is a stressed guard.",
            "It must fail: {names} are stressed guards.",
        ),
        say("A stressed guard makes it fail."),
    )
    words = hopeless.fill(count=len(blockers), names=names(blockers))
    return [Deed(words, icons.WARNING)] if blockers else []


def call_a_strike(
    table: Table, prospects: Mapping[Strike, Sequence[Target]]
) -> Prompt[Strike | None]:
    delegate = table.state.seat(table.state.delegate).name
    calls: list[Reply[Strike | None]] = []
    blockers: dict[int, Seat] = {}
    for strike, targets in prospects.items():
        hopeless = all(target.blockers for target in targets)
        calls.append(Reply((_HOPELESS if hopeless else _CALLS)[strike], strike, _ICONS[strike]))
        blockers |= {guard.number: guard for target in targets for guard in target.blockers}
    decide = with_short(
        say("{name}: decide\nas Delegate whether to call a strike."),
        say("Delegate {name}: decide."),
    ).fill(name=delegate)
    lines: list[Line] = [
        Order(decide, icons.STRIKE) if calls else Deed(say("No strike is possible now."), "cancel")
    ]
    if blockers:
        blocked = say_n(
            "A strike that {names} guards against must fail: a stressed guard cannot join it.",
            "A strike that {names} guard against must fail: stressed guards cannot join it.",
        ).fill(count=len(blockers), names=names(blockers.values()))
        lines.append(Deed(blocked, icons.WARNING))
    parts: dict[str, Any] = {
        "topic": "assembly",
        "headline": say("Strike or work"),
        "icon": icons.STRIKE,
        "why": [
            say("Only the Delegate can call a strike. If none is called, you may elect another."),
            *_RULES,
        ],
    }
    offered, depose = [Reply(say("No strike"), None, icons.JOB), *calls], replies.NEW_DELEGATE
    if timer := time_limit(table):  # a list has no countdown
        lines += [Deed(say("To call a strike, give one of the other replies."), icons.VOTE)] * bool(
            calls
        )
        return Ask(lines=lines, replies=[*offered, depose], timer=timer, **parts)
    choices: list[Choice[Any]] = [Choice(r.label, r.value, icon=r.icon) for r in offered]
    choices.append(Choice(depose.label, depose, icon=depose.icon))
    return Pick(lines=lines, choices=choices, **parts)


def against_whom(state: State, targets: Sequence[Target]) -> Pick[int]:
    def choice(target: Target) -> Choice[int]:
        boss = target.boss
        staff = say_n("{count} worker", "{count} workers", count=len(state.staff_of(boss)))
        means = say("{robots}, {workers}", robots=robots(boss.robots), workers=staff)
        detail = [deed.words for deed in warning(target.blockers)]
        return Choice(row(boss.name, means), boss.number, *detail)

    return Pick(
        topic="target",
        headline=say("Against which boss?"),
        icon=icons.BOSS,
        choices=[*map(choice, targets)],
        why=[say("Our ruling: the Delegate names the boss before the vote.")],
    )


def aim(strike: Strike, boss: Seat) -> str:
    if strike == "collectivise":
        return say("Seize {name}'s robot?", name=boss.name)
    return say("Make {name} build?", name=boss.name)


def at_stake(strike: Strike, boss: Seat, blockers: Sequence[Seat], voters: int) -> list[Line]:
    takes = say_n("It takes {count} fist.", "It takes all {count} fists.", count=voters)
    if voters == 2:
        takes = say("It takes both fists.")
    question = joined(" ", [aim(strike, boss), takes])
    return [Deed(question, _ICONS[strike]), *warning(blockers)]


def show_of_hands(
    strike: Strike, target: Target, involved: Sequence[Seat], barred: Sequence[Seat]
) -> Pick[int | str | None]:
    voters = say_n(
        "{names} votes alone. It takes a fist.", "{names} vote at once. It takes {count} fists."
    )
    if strike == "accelerate":
        voters = say_n(
            "Of {boss}'s workers, {names} votes. It takes a fist.",
            "{boss}'s workers vote: {names}. It takes {count} fists.",
        )
    voters = voters.fill(count=len(involved), names=roll_call(involved), boss=target.boss.name)
    works, open_hand = say("{name} works: open hand"), icons.GESTURES["work"]
    everyone = say_n("Strikes with a fist", "All {count} strike with a fist", count=len(involved))
    return common.one_or_several(
        say("Both strike with a fist") if len(involved) == 2 else everyone,
        [Choice(works.fill(name=seat.name), seat.number, icon=open_hand) for seat in involved],
        say("Several open hands"),
        topic="open hand",
        headline=aim(strike, target.boss),
        icon=icons.VOTE,
        lines=[
            *warning(target.blockers),
            Deed(voters, icons.VOTE),
            *(Deed(reason, "cancel") for reason in common.cannot_vote(barred)),
            Order(with_short(say("Show hands together."), "")),
        ],
        why=[say("All at once, a fist strikes and an open hand works."), *_RULES],
    )


def _what_guards_did(count: Count) -> list[Deed]:
    if count.guards and count.fists:
        cancel = say_n(
            "Guard {names} is at work, and so cancels {lost} of them.",
            "Guards {names} are at work, and so cancel {lost} of them.",
            count=len(count.guards),
            names=names(count.guards),
            lost=min(len(count.guards), len(count.fists)),
        )
        return [Deed(cancel, "shield")]
    if any(seat.guard for seat in count.fists):
        return [Deed(say("A guard who strikes cancels no fist."), "shield")]
    return []


def outcome(table: Table, count: Count) -> Card:
    boss, involved, fists, _, won, holder, is_assumed = count
    tally = say("Fists: {shown} shown, {needed} needed.", shown=len(fists), needed=len(involved))
    lines: list[Line] = [Deed(tally, icons.STRIKE), *_what_guards_did(count)]
    if votes_are_secret(table) and (working := [s for s in involved if not s.striking]):
        lines.append(Deed(say("At work: {names}.", names=roll_call(working)), icons.JOB))
    headline = say("The strike wins") if won else say("The strike fails")
    if holder:
        headline = common.SEIZED
        both = {"boss": boss.name, "holder": holder.name}
        flip = with_short(
            say("Flip a blue robot to red\nand pass it from {boss} to {holder}."),
            say("Flip 1 robot to red\nand pass it from {boss} to {holder}."),
        )
        if is_assumed:
            flip = with_short(
                say(
                    "Flip a blue robot to red\nand take it from {boss}. "
                    "The box proposes {holder} as its holder."
                ),
                say("Flip 1 robot to red:\n{boss}'s. Proposal: {holder} holds it."),
            )
        back = say("Flip {holder}'s new robot\nto blue, and give it back to {boss}.", **both)
        lines.append(Order(flip.fill(**both), icons.ROBOT, back))
        lines += [common.unless_another_holds_it(holder)] * is_assumed
    elif won and table.state.must_build == boss.number:
        forced = say("Next month, {boss} must build a blue robot for {price}.")
        lines.append(Deed(forced.fill(boss=boss.name, price=coins(ROBOT_PRICE)), icons.ROBOT))
    elif won:
        lines.append(Deed(say("{name} has no robot to seize.", name=boss.name), icons.ROBOT))
    elif fists:
        lines.append(Deed(say("Strikers still get no wage."), icons.COINS))
    return Card(
        topic="strike",
        headline=headline,
        icon=icons.STRIKE,
        lines=lines,
        why=[*_RULES, common.HOLDING] if holder else _RULES,
    )
