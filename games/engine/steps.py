"""A step is what one input left behind: the card that it showed, and the state of the game."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

from games.engine import cards
from games.engine.corrections import Corrected
from games.engine.identity import Given, fingerprint
from games.engine.position import Position, Setup
from games.engine.runner import Run
from games.kit import Card, Line, Prompt, Result


class Step(NamedTuple):
    """No step needs another to be read."""

    position: Position
    card: Any
    """As plain values. `prompt` makes a card of them."""
    end: str = ""
    """The table that the move left, as JSON. It is empty while the move is in progress."""
    asked: int = 0
    """A checksum, by which a replay of the move so far can be told from another."""
    reply: str = ""
    """The input that led here, in words."""
    to_do: Sequence[Line] = ()
    """What that input changed on the board, besides what the card says."""
    put_back: Sequence[str] = ()
    """What to put back if the input is undone."""
    date: str = ""
    """The day on which it was played, if the clock could be trusted."""
    is_text_only: bool = False
    """It was migrated from a format that kept only a card's text. See `old_steps`."""
    stage: str = ""
    """How far the game has come, such as "Round 3"."""
    seconds: int | None = None
    """The time played up to here. None in a game that was not timed from its start."""
    ended_at: int = 0
    """When this step ended the game, in Unix time, if that is known."""
    coached: bool = False
    """The coach has been asked in this game."""

    @classmethod
    def of(cls, run: Run, reply: str = "") -> "Step":
        end, asked = (run.setup.snapshot(run.table), 0) if run.finished else ("", _asked(run))
        card = cards.to_plain(run.prompt)
        return cls(run.position, card, end, asked, reply, put_back=run.prompt.put_back)

    @property
    def prompt(self) -> Prompt[Any]:
        prompt: Prompt[Any] = cards.from_plain(self.card)
        return prompt

    @property
    def topic(self) -> str:
        (parts,) = self.card.values()
        return str(parts.get("topic", ""))

    @property
    def result(self) -> Result | None:
        result: Result | None = cards.from_plain(self.card.get("Card", {}).get("result"))
        return result

    def reopened(self, setup: Setup) -> Run | None:
        """A finished move is only read. One in progress is replayed, and None if it has changed."""
        card = self.prompt
        if self.end and isinstance(card, Card):
            return Run(setup, self.position, setup.restore(self.end), ended_with=card)
        run = Run.replayed(setup, self.position)
        if not run or run.finished or _asked(run) != self.asked:
            return None
        if cards.to_plain(run.prompt) != self.card:
            run.prompt = card
        return run

    def to_plain(self) -> dict[str, Any]:
        words = {key: cards.to_plain(getattr(self, key)) for key in _WORDS if getattr(self, key)}
        plain = {**self.position._asdict(), **self._asdict(), **words, "position": None}
        timed = {} if self.seconds is None else {"seconds": self.seconds}
        return {key: value for key, value in plain.items() if value} | timed

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Step":
        own = {key: plain[key] for key in cls._fields if key in plain}
        words = {key: cards.from_plain(plain[key]) for key in _WORDS if key in plain}
        return cls(position_in(plain), **own | words)


_WORDS = "reply", "to_do", "put_back", "stage"


def position_in(plain: dict[str, Any]) -> Position:
    answers = plain.get("answers", ())
    return Position(
        plain["start"],
        plain.get("move", ""),
        tuple(plain.get("objections", ())),
        tuple(Given(to, answer, tuple(means or ()), *seat) for to, answer, means, *seat in answers),
        tuple(plain.get("interrupted", ())),
        tuple(Corrected(*each) for each in plain.get("corrections", ())),
    )


def _asked(run: Run) -> int:
    """New words leave a question the same. New numbers on any card of the move do not."""
    text = " ".join(line for each in (*run.earlier, run.asking) for line in each.text)
    return crc32(" ".join(sorted(set(re.findall(r"\d+", text)))).encode(), fingerprint(run.asking))
