"""Phases 4 and 5. With eyes shut nobody can read or press, so the script comes first."""

from collections.abc import Sequence

from games.fully_automated.components import SABOTAGE_PRICE
from games.fully_automated.state import Harm, Seat, State
from games.fully_automated.wording import common, icons, replies, signals
from games.fully_automated.wording.common import coins, row
from games.kit import Card, Choice, Deed, Line, Order, Pick, Reply, say, with_short

_WHY = [
    say("Bribes come first, and then sabotage."),
    say(
        "Nobody can read with their eyes shut, and reaching for a key would give a saboteur away. "
        "So a boss counts, unless the box has a buzzer."
    ),
    say("The script is the same whoever is still alive."),
]
_HARMS = {
    "bullied": (say("{name}'s token is flipped"), icons.STRESSED),
    "wrecked": (say("{name} lost a red robot"), icons.ROBOT),
    "sabotaged": (say("{name} lost a blue robot"), icons.ROBOT),
}


def whole_script(*, wrecking: bool, is_the_first_reading: bool) -> Card:
    """It is printed even where the box conducts the night, so it allows for both."""
    bribes = [
        say("At 15, bosses shut their eyes. Whoever has a note looks, and reads it."),
        say("Give it back, or keep and hide the coins."),
        say("A bully flips the named victim's token, or another's, to its inactive side."),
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
            Deed(
                say("Bosses write notes that ask a worker to bully someone, or not to strike."),
                "pencil",
            ),
            Deed(
                say(
                    "Then hands off the box. Go by its sounds. "
                    "With none, a boss counts slowly to 60."
                ),
                "timer-sand",
            ),
            Deed(
                say("At 1, workers shut their eyes. Bosses pass notes, with or without coins."),
                icons.BOSS,
            ),
            *(Deed(each, icons.WORKER) for each in bribes),
            Deed(
                say("At 35, all eyes shut. At\xa040, Luddists look, and agree in silence."),
                icons.NIGHT,
            ),
            Deed(sabotage.fill(price=coins(SABOTAGE_PRICE)), icons.ROBOT),
            Deed(say("At 55, all eyes shut. At\xa060, everyone wakes."), icons.MORNING),
        ],
        replies=[Reply(say("We are ready"), None)],
        why=_WHY,
        keepsake=is_the_first_reading,
        conducted=signals.lessons(wrecking),
    )


def cue_sheet(counter: Seat, *, wrecking: bool, is_the_first_showing: bool) -> Card:
    put_back = say("If the night was played,\nput its coins, tokens and robots back.")
    counts = with_short(say("{name} counts aloud"), say("{name} counts")).fill(name=counter.name)
    return Card(
        topic="night",
        headline=row(say("Eyes shut"), counts),
        icon=icons.NIGHT,
        lines=[
            Deed(
                with_short(say("Bosses pass notes."), say("Bosses bribe.")),
                icons.BOSS,
                say("1 to 15"),
            ),
            Deed(say("The bribed act."), icons.WORKER, say("15 to 35")),
            Deed(say("Luddists act."), icons.ROBOT, say("40 to 55")),
            Deed(say("Everyone wakes."), icons.MORNING, say("at 60")),
        ],
        replies=[replies.ALL_AWAKE, replies.WHOLE_SCRIPT],
        conducted=signals.night(wrecking),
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
