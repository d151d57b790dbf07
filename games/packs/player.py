"""A scripted opponent for any pack. It knows no board, so it answers by chance."""

from typing import Any

from games.kit import NEXT, Event, Numbers, Objection, Pick, Prompt, Rng
from games.packs import wording
from games.packs.model import Pack
from games.packs.state import Table

OBJECTS, OBJECTS_AGAIN = 0.1, 0.4
RAISES_AN_EVENT, ENDS_THE_ROUND, ENDS_EARLY = 0.1, 0.2, 0.005
TURNS, TURNS_TO_REACH_AN_ENDING = 30, 200
"""After so many it ends the game."""
MOST_CARDS_SEEN = 5000
"""It also ends a game whose turn never does."""


def _can_end(pack: Pack, steps: list[int]) -> bool:
    return any(pack.steps[n].result or pack.steps[n].then == "end" for n in pack.within(steps))


def turns_to_play(pack: Pack) -> int:
    outline = pack.outline
    in_play = [n for moment, steps in outline.on.items() if moment != "end" for n in steps]
    by_card = any(face.result or face.then == "end" for face in pack.cards)
    has_ending = outline.you_win_if or outline.you_lose_if or outline.rounds or by_card
    return TURNS_TO_REACH_AN_ENDING if has_ending or _can_end(pack, in_play) else TURNS


class ScriptedPlayer:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._seen = 0
        self._turns = 0

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        rng, state = self._rng, table.state
        self._seen += 1
        self._turns = self._turns or turns_to_play(table.data)
        if prompt.topic == "who won":
            return "tied"
        if prompt.topic == "question":
            return rng.choice("answers", (True, False))
        if isinstance(prompt, Numbers):
            return [rng.choice("answers", field.allowed[:100]) for field in prompt.fields]
        if isinstance(prompt, Pick):
            return rng.choice("answers", prompt.choices)
        objections = [each for each in prompt.exceptions if isinstance(each, Objection)]
        if objections and rng.chance("objections", OBJECTS_AGAIN if table.objections else OBJECTS):
            return rng.choice("objections", objections)
        if self._seen == MOST_CARDS_SEEN:
            return wording.END_GAME
        if not state.between_turns or prompt.topic in ("first", "setup") or state.phase == "end":
            return NEXT
        return self._event(table, enough=state.turn >= self._turns) or NEXT

    def _event(self, table: Table, *, enough: bool) -> Event | None:
        """An event that can end the game is rare until the game has gone on for long enough."""
        pack, offered = table.data, wording.own_events(table)
        final = {
            wording.event_key(number)
            for number, event in enumerate(pack.outline.events)
            if _can_end(pack, [event.step])
        }
        last = [each for each in offered if each.key in final]
        if last and self._turns > TURNS and self._rng.chance("endings", ENDS_EARLY):
            return self._rng.choice("endings", last)
        if enough:
            return self._rng.choice("events", [*last, wording.END_GAME])
        can_end_round = wording.END_ROUND in offered and table.state.turn_in_round
        if can_end_round and self._rng.chance("events", ENDS_THE_ROUND):
            return wording.END_ROUND
        others = [each for each in offered if each.key not in final and each != wording.END_ROUND]
        if others and self._rng.chance("events", RAISES_AN_EVENT):
            return self._rng.choice("events", others)
        return None
