"""What the saves hold. Every table has rows of JSON, each under a key."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias
from zlib import crc32

from games.engine import cards
from games.engine.codec import encode
from games.engine.steps import Step

TABLES = "settings", "card_data", "games", "results", "steps"
SETTINGS, CARD_DATA, GAMES, RESULTS, STEPS = TABLES
Place: TypeAlias = tuple[str, Any]
"""A table and a key."""
Rows: TypeAlias = dict[Place, str]
Changes: TypeAlias = dict[Place, str | None]
"""None deletes a row."""

PLAYING, REPLACED, FINISHED, RECORD = "playing", "replaced", "finished", "record"
"""A game's standing. A record is a finished game whose steps have been cleared away."""

ON_SHOW, LAST_ID, NEWS = "game on show", "last id", "news"
"""The store's own settings: two games' ids, and what the player has yet to be told."""
STEPS_PER_GAME = 1 << 24


class SavedGame(NamedTuple):
    id: int
    name: str
    title: str
    options: dict[str, str]
    seed: int
    card_data: int
    level: str = ""
    outcome: str = ""
    """Empty until the game is over, as are all that follow."""
    summary: str = ""
    your_score: int | None = None
    automa_score: int | None = None
    margin: int | None = None
    date: str = ""
    """The day it ended, as `2026-12-25`, if the clock could be trusted."""
    ending: int = 0
    """Tells it from a rematch with the same result, once the steps of both are gone."""
    lowest_wins: bool = False
    seconds: int | None = None
    """The time played, if it is known."""
    ended_at: int = 0
    """In Unix time, if it is known."""
    coached: bool = False
    """The coach was asked. This alone is set during the game, and no undo takes it back."""

    def at(self, step: Step) -> "SavedGame":
        """With the result that this step shows, or with none."""
        game_id, name, title, options, seed, card_data, level, *_ = self
        game = SavedGame(game_id, name, title, options, seed, card_data, level)
        game = game._replace(coached=self.coached or step.coached)
        if not (result := step.result):
            return game
        outcome, summary, _, yours, its, margin, lowest_wins = result
        if margin is None and yours is not None and its is not None:
            margin = its - yours if lowest_wins else yours - its
        answers = [each.answer for each in step.position.answers]
        ending = crc32(encode([step.position.start, answers]).encode())
        game = game._replace(outcome=outcome, summary=summary, date=step.date, ending=ending)
        game = game._replace(seconds=step.seconds, ended_at=step.ended_at)
        return game._replace(
            your_score=yours, automa_score=its, margin=margin, lowest_wins=lowest_wins
        )


class GameRow(NamedTuple):
    """A game, and its place among the others."""

    game: SavedGame
    standing: str
    rank: int
    """The game that was played last has the highest. Most Pis have no clock to order them by."""
    step: int = 0
    """The number of the step on show."""
    last_step: int = -1
    """The last that Redo can reach."""

    @property
    def place(self) -> Place:
        return RESULTS if self.standing == RECORD else GAMES, self.game.id

    @property
    def step_places(self) -> list[Place]:
        return [step_place(self.game.id, number) for number in range(self.last_step + 1)]

    def as_record(self) -> "GameRow":
        return GameRow(self.game, RECORD, self.rank)

    def to_rows(self, steps: Iterable[str] = ()) -> Rows:
        """Its own row, and those of any steps that are given, from the first."""
        game = [cards.to_plain(each) if isinstance(each, str) else each for each in self.game]
        numbered = {step_place(self.game.id, number): each for number, each in enumerate(steps)}
        return {self.place: encode([game, *self[1:]]), **numbered}

    @classmethod
    def from_json(cls, body: str) -> "GameRow":
        plain, *others = json.loads(body)
        game = SavedGame(*plain)
        words = {key: cards.from_plain(getattr(game, key)) for key in ("title", "level", "summary")}
        return cls(game._replace(**words), *others)


def step_place(game_id: int, number: int) -> Place:
    return STEPS, game_id * STEPS_PER_GAME + number


def changed(rows: Rows, changes: Changes) -> Rows:
    return {place: body for place, body in (rows | changes).items() if body is not None}
