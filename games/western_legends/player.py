"""A scripted opponent. It keeps the board, plays its own turns and draws for the Man in Black."""

from collections import deque
from collections.abc import Iterable, Iterator
from math import dist
from typing import Any

from games.kit import Ask, Event, Pick, Prompt, Rng
from games.western_legends.automa import MARSHAL_LP, MARSHAL_MONEY
from games.western_legends.board import (
    BANDIT,
    GUARD,
    HIDEOUTS,
    IN_TOWN,
    RANCHES,
    Place,
    Trigger,
    track_row,
)
from games.western_legends.cards import RANKS
from games.western_legends.scoring import Holdings, itemise
from games.western_legends.state import LEFT, RIGHT, Table
from games.western_legends.wording import replies

ERRANDS = [
    *["move"] * 12, *["prospect"] * 4, *["bank"] * 2, *["shop"] * 2, *["cattle"] * 3,
    *["poker"] * 2, *["bandit"] * 2, "revel", "heal", "attack",
]  # fmt: skip
"""What one of its three actions is spent on. Most of a person's go on getting about."""

HIS_CARDS = ["duel", "duel", "rob", "toll", "toll", "wound", "wound", "discard", "discard", "poker"]
SHERIFF_AT_ITS_DESTINATION = 0.08
SHERIFF_IN_REACH = 0.25
STORY_REWARD = 2
PLAYS_A_FOUR = 0.1

# Roughly where each place lies, in percent of the board from its top left corner.
POSITIONS = dict(zip(Place, [
    (44, 34), (36, 51), (47, 53), (38, 38), (80, 43), (77, 33), (69, 36), (72, 27), (57, 80),
    (36, 22), (81, 20), (68, 72), (32, 81), (54, 22),
    (28, 24), (57, 14), (29, 73), (59, 48), (89, 20), (85, 66), (55, 45),
], strict=True))  # fmt: skip


def as_the_crow_flies(start: Place, places: Iterable[Place]) -> list[Place]:
    """The `places`, nearest first. It is a guess, and ignores the mesas."""
    return sorted(places, key=lambda place: dist(POSITIONS[start], POSITIONS[place]))


def _first_reply(prompt: Prompt[Any]) -> object:
    assert isinstance(prompt, Ask | Pick)
    return prompt.value_of(0)


class ScriptedPlayer:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._outlaw = rng.chance("style", 0.4)
        self._lp = self._his_lp = self._track = self._nuggets = self._wounds = 0
        self._money = 20
        self._in_town = True
        self._has_cattle = False
        self._bandits = set(HIDEOUTS)
        self._triggers = [rng.choice("story", list(Trigger)) for _ in (LEFT, RIGHT)]
        self._discs = [0, 0]
        self._met: set[Trigger] = set()
        self._his_deck: list[str] = []
        self._planned_for: object = None
        self._plan: Iterator[Event] = iter(())
        self._intent: deque[object] = deque()

    def answer(self, prompt: Prompt[Any], table: Table) -> object:
        if table.state.phase != "play" and not prompt.topic.startswith("trigger"):
            self._track = -1 if table.state.you_wanted else 0
            return _first_reply(prompt)
        if objection := self._objection(prompt):
            return objection
        if prompt.topic == "story" and prompt.facts["is the last"]:
            self._turn_over(prompt.facts["side"], table)
        if prompt.offers(replies.END_TRIGGERED):  # it is the player's turn, or the Man in Black's
            if self._planned_for != (turn := (table.state.turn, table.state.seat)):
                self._planned_for, self._plan = turn, self._play_the_seat(table)
            return next(self._plan, None) or _first_reply(prompt)
        return self._reply(prompt, table)

    @property
    def _wanted(self) -> bool:
        return self._track < 0

    def _objection(self, prompt: Prompt[Any]) -> object:
        truths = {
            replies.I_AM_WANTED: self._wanted,
            replies.I_AM_NOT_WANTED: not self._wanted,
        }
        return next((each for each, true in truths.items() if true and prompt.offers(each)), None)

    def _reply(self, prompt: Prompt[Any], table: Table) -> object:
        match prompt.topic.split():
            case ["trigger", side]:
                return self._turn_over(int(side), table)
            case ["outside", "town"]:
                return not self._in_town
            case ["nearest", "bandit"]:
                return self._nearest_bandit(table)
            case ["sheriff", "there"] if table.state.sheriff_out:
                return self._rng.chance("sheriff", SHERIFF_AT_ITS_DESTINATION)
            case ["who", "won"]:
                won = (
                    self._fight_npc(prompt) if "foe" in prompt.facts else self._fight(prompt, table)
                )
                return "I won" if won else "it won"
            case ["your", "nuggets"]:
                held, self._nuggets = self._nuggets, self._nuggets // 2
                return [held]
            case ["your", "money"]:
                held, self._money = self._money, self._money // 20 * 10
                return [held + held % 20]
            case ["your", "cattle"] if self._has_cattle:
                self._has_cattle = False
                return self._rng.choice("cattle", RANCHES)
            case ["tie", "nuggets"]:
                return [self._nuggets]
            case ["tie", "track"]:
                return [abs(self._track)]
            case ["tie", "wounds"]:
                return [self._wounds]
            case ["most", "wanted"]:
                return table.state.wanted > -self._track
            case ["totals"]:
                return [self._total(table), self._his_lp]
            case ["attack"] | ["sheriff", "where"] | ["who", "ended"]:
                return self._intent.popleft()
        return _first_reply(prompt)

    def _total(self, table: Table) -> int:
        gear, tokens = self._rng.below("score", 4), self._rng.below("score", 7)
        marshal, wanted = max(self._track, 0), max(-self._track, 0)
        holdings = Holdings(self._lp, gear, self._money, self._wounds, marshal, wanted, tokens)
        return max(0, min(99, sum(itemise(holdings, most_wanted=wanted > table.state.wanted))))

    def _turn_over(self, side: int, table: Table) -> Trigger:
        if table.state.phase == "play":
            self._lp += STORY_REWARD * bool(self._discs[side])
            self._triggers[side], self._discs[side] = self._rng.choice("story", list(Trigger)), 0
            self._bandits |= set(self._rng.sample("story", HIDEOUTS, 2))
        return self._triggers[side]

    def _nearest_bandit(self, table: Table) -> str:
        if not self._bandits:
            return "none"
        hideout = as_the_crow_flies(table.state.location, sorted(self._bandits))[0]
        self._bandits.remove(hideout)
        return hideout

    def _best_card(self, stream: str = "hand") -> int:
        return max(self._rng.choice(stream, RANKS) for _ in range(3))

    def _fight_npc(self, prompt: Prompt[Any]) -> bool:
        """This decides only its reply: its errands pay the same either way."""
        if prompt.facts["restarts"]:
            return self._best_card() > 10
        needed = prompt.facts["needed"]
        return needed is not None and self._best_card("hand against npc") >= needed

    def _fight(self, prompt: Prompt[Any], table: Table) -> bool:
        needed = prompt.facts["needed"]
        played = self._best_card() + 2 * self._rng.chance("reaction", 0.2)
        won = needed is not None and played >= needed
        self._wounds = min(3, self._wounds + (not won))
        if not won and prompt.facts["its attack"] == "arrest":
            self._track = 0
        return won

    def _event(self, event: Event, *answers: object) -> Event:
        self._intent = deque(answers)
        return event

    def _play_the_seat(self, table: Table) -> Iterator[Event]:
        mine = table.state.seat == "you"
        yield from self._own_turn(table) if mine else self._his_turn(table)
        reached = (self._lp if mine else self._his_lp) >= int(table.options["length"])
        if reached and table.state.last_turn is None:
            yield self._event(replies.END_TRIGGERED, table.state.seat)

    def _own_turn(self, table: Table) -> Iterator[Event]:
        self._met = set()
        self._gain(money=10)
        for _ in range(3):
            yield from self._errand(self._rng.choice("errand", ERRANDS), table)
        if table.state.wanted and self._rng.chance("four", PLAYS_A_FOUR):
            yield from self._move_sheriff(table, report_any_move=True)
        self._met |= {Trigger.OUTSIDE} if not self._in_town else set()
        for side in [side for side in (LEFT, RIGHT) if self._triggers[side] in self._met][:1]:
            self._discs[1 - side] -= sum(self._discs) == 2
            self._discs[side] += 1
            yield replies.MY_DISC[side]
            if not self._discs[side]:  # it filled the story
                yield from self._move_sheriff(table, report_any_move=False)
        self._lp += track_row(-self._track) if self._wanted else 0

    def _move_sheriff(self, table: Table, *, report_any_move: bool) -> Iterator[Event]:
        if table.state.wanted and self._rng.chance("sheriff", SHERIFF_IN_REACH):
            yield self._event(replies.SHERIFF_MOVED, "automa")
        elif report_any_move and not table.state.sheriff_out:
            yield self._event(replies.SHERIFF_MOVED, "out")

    def _gain(self, *, money: int = 0, lp: int = 0, points: int = 0) -> None:
        self._money = max(0, min(120, self._money + money))
        self._lp += lp
        if points and (self._outlaw or self._wanted):
            self._track = max(-9, min(self._track, 0) - points)
        elif points:
            self._track = min(9, self._track + points)
            self._money = min(120, self._money + MARSHAL_MONEY.get(self._track, 0))
            self._lp += MARSHAL_LP.get(self._track, 0)
        met = {Trigger.LEGEND: lp >= 2, Trigger.POINT: points, Trigger.SPEND: money <= -80}
        self._met |= {trigger for trigger in met if met[trigger]}

    def _errand(self, errand: str, table: Table) -> Iterator[Event]:
        if errand != "move":
            self._in_town = errand not in ("prospect", "cattle", "bandit")
        if errand == "prospect":
            self._nuggets = min(4, self._nuggets + self._rng.below("gold", 3))
        elif errand == "bank" and self._outlaw and not self._nuggets:
            yield self._event(replies.I_FIGHT[GUARD])
            self._gain(money=80, points=3)
        elif errand == "bank":
            self._gain(money=20 * self._nuggets, lp=self._nuggets)
            self._nuggets = 0
        elif errand in ("shop", "revel"):
            self._gain(money=-self._money, lp=self._money // 30 * (errand == "revel"))
        elif errand == "cattle":
            self._gain(money=30 * self._has_cattle, points=self._has_cattle)
            self._has_cattle = not self._has_cattle
        elif errand == "heal":
            self._wounds = 0
        elif errand == "poker":
            yield replies.I_PLAY_POKER
            self._gain(
                **{"money": 50, "lp": 1} if self._rng.chance("poker", 0.5) else {"money": -10}
            )
        elif errand == "bandit" and self._bandits:
            self._bandits.remove(self._rng.choice("bandit", sorted(self._bandits)))
            yield self._event(replies.I_FIGHT[BANDIT])
            self._gain(lp=self._outlaw, points=not self._outlaw)
        elif errand == "attack":
            yield from self._attack(table)

    def _attack(self, table: Table) -> Iterator[Event]:
        state, wounds = table.state, self._wounds
        self._in_town = state.location in IN_TOWN or state.location == Place.YOU
        kind = (
            "robbery" if self._outlaw else "arrest" if state.wanted and self._track > 0 else "duel"
        )
        yield self._event(replies.I_ATTACK, kind)
        if self._wounds == wounds:
            self._gain(lp=2 * (kind == "duel"), points=kind != "duel")

    def _his_turn(self, table: Table) -> Iterator[Event]:
        self._his_deck = self._his_deck or self._rng.shuffled("his deck", HIS_CARDS)
        card, state = self._his_deck.pop(), table.state
        if card == "poker":
            self._his_lp += 1
            self._his_deck = []
        elif card in ("duel", "rob"):
            self._his_lp += self._rng.below("his luck", 3)
            if state.lp > self._lp:
                yield replies.HIS_DEEDS[card]
        elif (hideout := self._rng.choice("his luck", HIDEOUTS)) in self._bandits:
            self._bandits.remove(hideout)
            self._his_lp += 1
            can_hurt = {"toll": state.money, "wound": not state.wounds, "discard": state.hand}
            if can_hurt[card]:
                yield replies.HIS_DEEDS[card]
