"""Phase 2: calling a strike, the show of hands and its outcome."""

from collections.abc import Sequence
from typing import NamedTuple

from games.fully_automated.components import ROBOT_PRICE
from games.fully_automated.state import Seat, State, Strike, Table
from games.fully_automated.wording import common
from games.fully_automated.wording.common import coins, in_phase, people, roll_call
from games.kit import Ask, Card, Choice, Pick, PickMany, Reply, counted

_RULES = [
    "To collectivise a robot, every employed worker must strike. To make a boss build one, all "
    "of that boss's workers must.",
    "Each guard who does not strike cancels one fist.",
    "Our ruling: the stressed and the jobless cannot strike, so they are not counted.",
]


class Count(NamedTuple):
    boss: Seat
    involved: Sequence[Seat]
    fists: Sequence[Seat]
    guards: Sequence[Seat]
    won: bool
    holder: Seat | None


def call_a_strike(table: Table, possible: Sequence[Strike]) -> Ask[Strike | None]:
    delegate = table.state.seat(table.state.delegate).name
    calls = [Reply[Strike | None](strike.capitalize(), strike) for strike in possible]
    return Ask(
        topic="assembly",
        headline="Strike or work",
        lines=[
            f"Delegate {delegate}: do you call a strike?" if calls else "Nobody can strike now."
        ],
        replies=[Reply("No strike", None), *calls, common.NEW_DELEGATE],
        cue=f"{delegate} decides" if calls else "Then production",
        timer=common.time_limit(table),
        why=[
            "Phase 2 of 7. Only the Delegate can call a strike. If none is called, the workers "
            "may elect another Delegate.",
            *_RULES,
        ],
    )


def against_whom(state: State, bosses: Sequence[Seat]) -> Pick[Seat]:
    def choice(boss: Seat) -> Choice[Seat]:
        return Choice(f"{boss.name}\t{boss.robots} blue, {len(state.staff_of(boss))} staff", boss)

    why = ["Our ruling: the Delegate names the boss before the vote."]
    return Pick(topic="target", headline="Against whom?", choices=[*map(choice, bosses)], why=why)


def aim(strike: Strike, boss: Seat) -> str:
    return f"Seize {boss.name}'s robot?" if strike == "collectivise" else f"Make {boss.name} build?"


def hands_in(strike: Strike, boss: Seat, involved: Sequence[Seat]) -> Card:
    return Card(
        topic="hands in",
        headline=aim(strike, boss),
        lines=["Fist\tstrike", "Open hand\twork"],
        notes=[f"All at once: {roll_call(involved)}"],
        cue="Show hands now",
        why=_RULES,
    )


def open_hands(involved: Sequence[Seat]) -> PickMany[Seat]:
    return PickMany(
        topic="open hands",
        headline="Any open hands?",
        notes=["Tick those who work."],
        choices=people(involved),
        why=_RULES,
    )


def outcome(table: Table, count: Count) -> Card:
    state = table.state
    boss, involved, fists, guards, won, holder = count
    tally = f"{counted(len(fists), 'fist')} of {len(involved)}"
    if guards:
        tally += f", less {len(guards)} for {'guards' if len(guards) > 1 else 'a guard'}"
    working = roll_call(worker for worker in involved if not worker.striking)
    undo = []
    if holder:
        headline = common.SEIZED
        line = f"Turn one of {boss.name}'s robots red, for {holder.name}."
        note = f"Red robots: {state.red} of {state.red_needed}."
        undo = [f"{holder.name} gives the robot back to {boss.name}, blue side up."]
    elif won:
        headline, line = "The strike wins", f"{boss.name} must build a robot next month."
        note = f"It will cost {coins(ROBOT_PRICE)}."
    else:
        headline, line = "The strike fails", f"{tally}."
        note = f"Worked: {working}" if working else f"On guard: {roll_call(guards)}"
    return in_phase(
        table,
        topic="strike",
        headline=headline,
        lines=[line],
        notes=[note],
        why=[f"{tally}.", *_RULES, "Win or lose, strikers produce nothing and get no wage."],
        undo=undo,
    )
