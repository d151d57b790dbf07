"""A scripted opponent with a board of its own.

The sizes and card values below are guesses at the printed game. Draco never relies on them.
"""

from itertools import takewhile
from typing import Any

from games.emberheart.components import AIDES, LOCATIONS, SPACES, Aide, Location
from games.emberheart.state import Table, claims_most_glory
from games.emberheart.wording import replies
from games.kit import Objection, Prompt, Rng

BLOCKING_CRESTS = 5
"""Set out by the 2-player cards, like the Crests of a third player."""
CRESTS = 5
CARDS_ON_OFFER = 3
AIDE_CHANCE = 0.25
TRACK_LENGTH = 5
CARD_GLORY = range(2, 8)
FLAME_GLORY = range(-5, 6)
SCORED_AT = "Heroes' Guild", "Poacher's Camp", "Mountain", "Garrison"


class ScriptedPlayer:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._board: set[tuple[str, int]] = set()
        self._aides_left: list[Aide] = []
        self._own_aides: list[str] = []
        self._crests_left = 0
        self._glory = 0
        self._dracos_glory = 0

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        record: dict[str, Any] = table.records[-1] if table.records else {}
        match prompt.topic:
            case "setup" | "reset":
                return self._start_round(table)
            case "crest" if (record["location"], record["space"]) in self._board:
                return self._spaces_taken(prompt, record["location"], record["space"])
            case "crest":
                self._board.add((record["location"], record["space"]))
                self._take_turn()
            case "aide" if record["aide"] not in self._aides_left:
                return prompt.assumes[0].exception if self._aides_left else replies.NO_AIDE_LEFT
            case "aide":
                self._aides_left.remove(record["aide"])
                self._take_turn()
            case "pass":
                while self._crests_left:
                    self._take_turn()
            case "claim" | "attribute" | "bottom" | "middle" | "top":
                return self._follow_pick(prompt, table, record)
            case "advance" | "top dragon" if record.get("rule") == "advance":
                is_full = record["space"] > TRACK_LENGTH
                return replies.track_full(record["track"]) if is_full else None
            case "itemise":
                return False
            case "dracos glory":
                attributes = 2 * sum(space - 1 for space in table.state.tracks)
                return [self._dracos_glory + attributes + self._rng.choice("flame", FLAME_GLORY)]
            case "your glory":
                return [self._glory + self._rng.choice("flame", FLAME_GLORY)]
        return None

    def _start_round(self, table: Table) -> object:
        if table.state.draco_first and "Leader" in self._own_aides:
            return replies.YOU_START
        self._board.clear()
        for _ in range(BLOCKING_CRESTS):
            self._occupy_a_space()
        self._aides_left, self._own_aides, self._crests_left = list(AIDES), [], CRESTS
        if not table.state.draco_first:
            self._take_turn()
        return None

    def _spaces_taken(self, prompt: Prompt[Any], location: Location, space: int) -> Objection:
        lower = takewhile(lambda each: (location, each) in self._board, prompt.facts["lower"])
        return replies.spaces_taken(location, [space, *lower])

    def _take_turn(self) -> None:
        if self._aides_left and (not self._crests_left or self._rng.chance("aide", AIDE_CHANCE)):
            aide = self._rng.choice("aide", self._aides_left)
            self._own_aides.append(aide)
            self._aides_left.remove(aide)
        elif self._crests_left:
            self._crests_left -= 1
            self._occupy_a_space()
            self._glory += self._rng.choice("glory", CARD_GLORY) - 1

    def _occupy_a_space(self) -> None:
        spaces = [(location, space) for location in LOCATIONS for space in SPACES]
        self._board.add(self._rng.choice("space", [s for s in spaces if s not in self._board]))

    def _follow_pick(self, prompt: Prompt[Any], table: Table, record: dict[str, Any]) -> object:
        location, wardens = record["location"], record["wardens"]
        ahead = sum(place == location and space > record["space"] for place, space in self._board)
        claimed = ahead < CARDS_ON_OFFER
        reply: object = None
        match prompt.topic:
            case "attribute" if claimed:
                reply = 1 + self._rng.below("attribute", 3)
            case "bottom" if claimed:
                reply = int(self._rng.chance("cost", 0.4))
            case "middle" if claimed:
                reply = self._rng.below("cost", 3)
            case "top" if claimed:
                claimed = wardens > self._rng.below("cost", 3)
                reply = replies.ENOUGH if claimed else replies.TOO_FEW
        if claimed and location in SCORED_AT:
            offer = [self._rng.choice("offer", CARD_GLORY) for _ in range(CARDS_ON_OFFER - ahead)]
            self._dracos_glory += max(offer) if claims_most_glory(table) else offer[0]
        return reply
