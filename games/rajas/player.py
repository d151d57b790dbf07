"""A scripted opponent with a board of its own.

The sizes below are guesses at the printed board. The automa itself never relies on them.
"""

from collections import Counter
from typing import Any

from games.kit import Prompt, Rng
from games.rajas.state import HARBOUR, MOGUL_CHAMBER, QUARRY, STARTING_WORKERS, Table, worker_limit
from games.rajas.wording import replies

ROOM = {QUARRY: 4, HARBOUR: 3}
BRIDGE_AFTER = 11
TRACK_LENGTH = 150
"""In money spaces. A fame space is as long as two."""

COLOURS = "blue", "green", "orange", "purple"
HAUNTS = [
    *[QUARRY] * 10,
    *[HARBOUR] * 4,
    *[f"{goods} market" for goods in ("assorted", "silk", "tea", "spices")] * 2,
    *[f"chamber {number}" for number in range(1, 7)],
    *[f"{colour} {kind}" for colour in COLOURS for kind in ("terrace", "balcony")],
]


class ScriptedPlayer:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._board: Counter[str] = Counter()
        self._at_mogul = False
        self._unplaced = STARTING_WORKERS
        self._progress = 4
        self._automa_boat = 0

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        automa_overlap = 2 * table.state.fame + table.state.money - TRACK_LENGTH
        match prompt.topic:
            case "setup" | "round":
                return self._start_round(prompt, table)
            case "place":
                return self._follow_placement(prompt, table, automa_overlap)
            case "income":
                return self._sail(prompt, prompt.facts["boat"]) or self._go_on(
                    table, automa_overlap
                )
            case "bridge":
                return self._go_on(table, automa_overlap)
            case "when":
                return False
            case "last income":
                return automa_overlap >= 0
            case "last worker":
                return self._place(table, 1) is replies.YOUR_MARKERS_MET
            case "overlap":
                lead = (self._progress - TRACK_LENGTH) // 2 - automa_overlap // 2
                return "level" if not lead else "yours" if lead > 0 else "its"
        return None

    def _start_round(self, prompt: Prompt[Any], table: Table) -> object:
        if self._at_mogul and prompt.offers(replies.YOUR_MOGUL):
            return replies.YOUR_MOGUL
        self._board.clear()
        self._at_mogul = False
        self._unplaced = min(STARTING_WORKERS + self._progress // 30, worker_limit(table))
        return self._place(table, 0 if table.state.automa_first else 1)

    def _follow_placement(self, prompt: Prompt[Any], table: Table, automa_overlap: int) -> object:
        space, boat = str(table.records[-1]["space"]), int(str(table.records[-1]["boat"]))
        if not self._is_free(space):
            return space
        self._board[space] += 1
        return self._sail(prompt, boat) or self._go_on(table, automa_overlap)

    def _sail(self, prompt: Prompt[Any], spaces: int) -> object:
        """The reply for the bridge, if the automa's boat has now passed it."""
        self._automa_boat += spaces
        has_passed = spaces and prompt.offers(replies.BRIDGE) and self._automa_boat > BRIDGE_AFTER
        return replies.BRIDGE if has_passed else None

    def _go_on(self, table: Table, automa_overlap: int) -> object:
        if table.state.phase != "scored":
            return self._place(table, 0 if table.state.income_due else 1)
        if automa_overlap >= 0:
            return replies.ITS_MARKERS_MET
        return self._place(table, self._unplaced)

    def _is_free(self, space: str) -> bool:
        return self._board[space] < ROOM.get(space, 1)

    def _place(self, table: Table, workers: int) -> object:
        """Take up to `workers` actions, each worth more as the province grows."""
        for _ in range(min(workers, self._unplaced)):
            space = self._rng.choice("space", [each for each in HAUNTS if self._is_free(each)])
            self._board[space] += 1
            self._at_mogul |= space == MOGUL_CHAMBER
            self._unplaced -= 1
            self._progress += self._rng.below("gain", 5 + 5 * table.state.round // 6)
            if self._progress >= TRACK_LENGTH:
                return replies.YOUR_MARKERS_MET
        return None
