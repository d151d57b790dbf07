"""The night as a box with a voice calls it. Nothing here depends on who is alive or acts."""

from dataclasses import replace

from games.fully_automated.wording import icons, signals
from games.kit import Card, Reply, say

SECONDS_TO_ACT, SECONDS_TO_SETTLE = 30, 6
"""Each allows for the time that its call takes to say."""
_CALLS = [
    (say("Bosses, open your eyes."), say("Bosses, shut your eyes.")),
    (say("If you have a note, open your eyes."), say("Everyone, shut your eyes.")),
    (say("Luddists, open your eyes."), say("Luddists, shut your eyes.")),
]


def introduction(wrecking: bool) -> list[Card]:
    calls = say("The box calls the night aloud. Open your eyes only when it calls you.")
    script = signals.script(calls, [wake for wake, _ in _CALLS], wrecking)
    shown = Card(
        headline=script.headline,
        icon=icons.NIGHT,
        lines=[signals.WHAT_NOTES_ARE, calls],
        replies=[Reply(say("We are ready"), None)],
        slips=[script],
    )
    return [shown]


def night(wrecking: bool) -> list[Card]:
    """Only the first card waits for a reply, since reaching for a key would give a player away."""
    cards = [
        replace(signals.nightfall(), slips=introduction(wrecking)[0].slips),
        _call(say("Everyone, shut your eyes.")),
    ]
    for (wake, sleep), watch in zip(_CALLS, signals.watches(wrecking), strict=True):
        cards += [replace(_call(wake), lines=watch.tasks, timer=SECONDS_TO_ACT), _call(sleep)]
    morning = _call(say("Everyone, open your eyes."))
    return [*cards, replace(morning, icon=icons.MORNING, sound=signals.WAKE)]


def _call(words: str) -> Card:
    return Card(headline=words, icon=icons.NIGHT, timer=SECONDS_TO_SETTLE)
