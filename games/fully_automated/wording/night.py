"""Phases 4 and 5. With eyes shut nobody can read or press, so the script comes first."""

from collections.abc import Sequence

from games.fully_automated.components import SABOTAGE_PRICE
from games.fully_automated.state import Harm, Seat, State
from games.fully_automated.wording import common, icons, narrator, replies, signals
from games.fully_automated.wording.common import coins, row
from games.kit import Card, Choice, Deed, Line, Order, Pick, Reply, say, with_short

_WHY = [
    say("Bribes come first, and then sabotage."),
    say(
        "Nobody can read with their eyes shut, and reaching for a key would give a saboteur away. "
        "So a boss counts aloud, unless the box or a phone calls the night."
    ),
    say("The script is the same whoever is still alive."),
]
_HARMS = {
    "bullied": (say("{name}'s token is flipped"), icons.STRESSED),
    "wrecked": (say("{name} lost a red robot"), icons.ROBOT),
    "sabotaged": (say("{name} lost a blue robot"), icons.ROBOT),
}


def whole_script(*, wrecking: bool, is_the_first_reading: bool) -> Card:
    """As a silent box shows and prints it. One with a buzzer or a voice has its own."""
    bribes = [
        say(
            "At 15, bosses shut their eyes. Whoever has a note looks, "
            "and returns it or hides its coins."
        ),
        say("A bully flips the named victim's token, or another's, to inactive."),
    ]
    if wrecking:
        bribes.append(say("A note may also pay you to wreck a red robot: remove it."))
    sabotage = say("For {price} in all, paid to the bank, they may remove one blue robot.")
    return Card(
        topic="script",
        headline=say("How the night goes"),
        icon=icons.NIGHT,
        lines=[
            Order(say("Read this aloud first."), "book-open"),
            Deed(signals.WHAT_NOTES_ARE, "pencil"),
            Deed(say("Then a boss keeps time, counting aloud to 60."), "timer-sand"),
            Deed(
                say("At 1, workers shut their eyes. Bosses pass notes, with or without coins."),
                icons.BOSS,
            ),
            *(Deed(each, icons.WORKER) for each in bribes),
            Deed(say("At 35, all eyes shut."), icons.NIGHT),
            Deed(say("At 40, Luddists look, and agree in silence."), icons.SECRET),
            Deed(sabotage.fill(price=coins(SABOTAGE_PRICE)), icons.ROBOT),
            Deed(say("At 55, all eyes shut. At\xa060, everyone wakes."), icons.MORNING),
        ],
        replies=[Reply(say("We are ready"), None)],
        why=_WHY,
        keepsake=is_the_first_reading,
        conducted=signals.lessons(wrecking),
        narrated=narrator.introduction(wrecking),
    )


def cue_sheet(counter: Seat, *, wrecking: bool, is_the_first_showing: bool) -> Card:
    put_back = say("If the night was played,\nput its coins, tokens and robots back.")
    count = with_short(
        say(
            "{name}: learn these steps\nbefore you shut your eyes. "
            "Then count aloud to 60, calling them."
        ),
        say("{name}: learn the steps\nfirst, then call them to 60."),
    ).fill(name=counter.name)
    steps = [
        (
            say("At 1, workers shut their eyes, and bosses pass notes."),
            say("1: only the bosses look."),
        ),
        (
            say("At 15, bosses shut their eyes, and those with a note act."),
            say("15: only the bribed look."),
        ),
        (say("At 35, all eyes shut. At 40, Luddists act."), say("35: eyes shut. 40: Luddists.")),
        (say("At 55, all eyes shut. At 60, everyone wakes."), say("55: eyes shut. 60: all wake.")),
    ]
    return Card(
        topic="night",
        headline=row(say("Night"), say("{name} counts aloud", name=counter.name)),
        icon=icons.NIGHT,
        lines=[
            Order(say("Bosses: write notes\nfor any bribes."), "pencil"),
            Order(count, "timer-sand"),
            *(with_short(full, short) for full, short in steps),
        ],
        replies=[replies.ALL_AWAKE, replies.WHOLE_SCRIPT],
        conducted=signals.night(wrecking),
        narrated=narrator.night(wrecking),
        why=_WHY,
        undo=[put_back] * is_the_first_showing,
    )


def what_changed(state: State, harms: Sequence[Harm], *, again: bool) -> Pick[Harm | str | None]:
    """It is asked `again` after an answer with two blue robots."""

    def choice(harm: Harm) -> Choice[Harm]:
        label, icon = _HARMS[harm.kind]
        return Choice(label.fill(name=state.seat(harm.seat).name), harm, icon=icon)

    lines: list[Line] = [
        Deed(
            with_short(say("Check every token and robot."), say("Check tokens and robots.")),
            icons.SECRET,
        )
    ]
    if again:
        lines = [Deed(say("Luddists destroy only 1 blue robot. Put one back."), icons.WARNING)]
    return common.one_or_several(
        say("Nothing has changed"),
        [*map(choice, harms)],
        say("Several things changed"),
        topic="morning",
        headline=say("Morning"),
        icon=icons.MORNING,
        lines=lines,
        why=[
            say(
                "Tell the box each token that was flipped and each robot that is gone, "
                "never who did it."
            ),
            say("A bullied worker is stressed, and cannot strike until after a holiday."),
            say("The Luddists destroy one blue robot at most."),
        ],
    )
