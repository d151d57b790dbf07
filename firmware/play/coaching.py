"""Asking a game's coach. It works on a copy of the table, so it changes no draw."""

from firmware.play.playthrough import Playthrough
from games.kit import Card, Flow, say

ASK_THE_COACH = say("Ask the coach")


def advice(play: Playthrough) -> Flow[None] | None:
    """None if there is no coach to ask now."""
    coach, run = play.game.coach, play.run
    if not coach or run.result or play.must_restart:
        return None
    flow = coach(run.copy_of_table(), run.prompt)
    return _noted(flow, play) if flow else None


def _noted(flow: Flow[object], play: Playthrough) -> Flow[None]:
    """Its questions do not count as advice, but any card does."""
    value = None
    try:
        while True:
            prompt = flow.send(value)
            if isinstance(prompt, Card):
                play.note_coaching()
            value = yield prompt
    except StopIteration:
        return
