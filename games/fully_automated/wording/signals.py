"""The night as a box with a buzzer conducts it. Nothing here depends on who is alive or acts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.fully_automated.components import SABOTAGE_PRICE
from games.fully_automated.wording import icons
from games.fully_automated.wording.common import coins
from games.kit import Card, Deed, Reply, joined, say

SECONDS_AWAKE, SECONDS_TO_SETTLE = 20, 5
SLEEP, WAKE = "sleep", "wake"
WHAT_NOTES_ARE = say("Bosses write notes that ask a worker to bully someone, or not to strike.")


class Watch(NamedTuple):
    """One part of the night: its signal, who opens their eyes, and what they may do."""

    sound: str
    who: str
    lesson: str
    tasks: list[str]


def watches(wrecking: bool) -> list[Watch]:
    bribed: list[str] = [
        say("Give the note back, or keep and hide its coins."),
        say("A bully flips one token to its inactive side."),
    ]
    if wrecking:
        bribed.append(say("A wrecker removes a red robot."))
    return [
        Watch(
            "signal 1",
            say("Bosses"),
            say("At this sound, only the bosses look."),
            [say("Pass notes, with or without coins: ask a worker to bully or not to strike.")],
        ),
        Watch(
            "signal 2",
            say("Got a note?"),
            say("At this sound, only those with a note look."),
            bribed,
        ),
        Watch(
            "signal 3",
            say("Luddists"),
            say("At this sound, only the Luddists look."),
            [
                say(
                    "In silence, you may pay {price} to remove a blue robot.",
                    price=coins(SABOTAGE_PRICE),
                )
            ],
        ),
    ]


def script(how: str, calls: Sequence[str], wrecking: bool) -> Card:
    """For paper, where the box conducts. `calls` say who is awake in each watch."""
    lines = [Deed(WHAT_NOTES_ARE, "pencil"), Deed(how, "volume-high")]
    for call, watch in zip(calls, watches(wrecking), strict=True):
        lines.append(Deed(joined("\n", [call, *watch.tasks]), "eye"))
    return Card(headline=say("How the night goes"), icon=icons.NIGHT, lines=lines, keepsake=True)


def _script_with_beeps(wrecking: bool) -> Card:
    how = say("The box calls the night. Falling notes shut all eyes, and rising ones end it.")
    calls = [
        say("One beep: the bosses look."),
        say("Two beeps: those with a note look."),
        say("Three beeps: the Luddists look."),
    ]
    return script(how, calls, wrecking)


def nightfall() -> Card:
    return Card(
        headline=say("Night falls"),
        icon=icons.NIGHT,
        lines=[say("Bosses: write any notes. Then all hands off the box.")],
        replies=[Reply(say("Start the night"), None)],
    )


def lessons(wrecking: bool) -> list[Card]:
    """Each signal, played with all eyes open. Every card waits for a reply."""
    return [
        Card(
            headline=say("The night"),
            icon=icons.NIGHT,
            lines=[
                say(
                    "The box keeps time and calls each step with a sound. "
                    "Learn them now, with eyes open."
                )
            ],
            replies=[Reply(say("Play the first"), None)],
            slips=[_script_with_beeps(wrecking)],
        ),
        Card(
            headline=say("All eyes shut"),
            icon=icons.NIGHT,
            lines=[say("At this sound, everyone shuts their eyes. It follows each turn.")],
            sound=SLEEP,
        ),
        *(
            Card(headline=each.who, lines=[each.lesson], notes=each.tasks, sound=each.sound)
            for each in watches(wrecking)
        ),
        Card(
            headline=say("Morning"),
            icon=icons.MORNING,
            lines=[say("At this sound, everyone opens their eyes.")],
            sound=WAKE,
        ),
    ]


def night(wrecking: bool) -> list[Card]:
    """Only the first card waits for a reply, since reaching for a key would give a player away."""
    asleep = Card(
        headline=say("All eyes shut"),
        icon=icons.NIGHT,
        lines=[say("Wait for your sound.")],
        sound=SLEEP,
        timer=SECONDS_TO_SETTLE,
    )
    cards = [replace(nightfall(), slips=[_script_with_beeps(wrecking)]), asleep]
    for each in watches(wrecking):
        awake = Card(headline=each.who, notes=each.tasks, sound=each.sound, timer=SECONDS_AWAKE)
        cards += [awake, asleep]
    morning = [say("Everyone: open your eyes.")]
    return [
        *cards,
        Card(
            headline=say("Morning"),
            icon=icons.MORNING,
            lines=morning,
            sound=WAKE,
            timer=SECONDS_TO_SETTLE,
        ),
    ]
