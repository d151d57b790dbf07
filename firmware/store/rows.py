"""What the rows hold. Each is JSON with a checksum: SQLite does not notice a flipped bit."""

import json
from typing import Any, NamedTuple
from zlib import crc32

from games.kit.codec import encode
from games.kit.runner import Position


class DamagedRowError(Exception):
    pass


def sealed(key: object, value: object) -> tuple[str, int]:
    """The checksum covers the key too, so a row cannot pass for another."""
    body = encode(value)
    return body, crc32(f"{key}:{body}".encode())


def unsealed(key: object, body: object, checksum: object) -> Any:
    if not isinstance(body, str) or checksum != crc32(f"{key}:{body}".encode()):
        raise DamagedRowError(f"row {key} fails its checksum")
    return json.loads(body)


class SavedGame(NamedTuple):
    id: int
    name: str
    title: str
    options: dict[str, str]
    seed: int
    card_data: int
    level: str = ""
    outcome: str = ""
    """Empty until the game is over."""
    summary: str = ""


class Step(NamedTuple):
    """A position and what it showed. No step needs another to be read."""

    position: Position
    shown: int
    """The fingerprint of the prompt."""
    reply: str
    """The input that led here, in words."""
    text: list[str]
    """The prompt's headline and lines, for the history."""

    def to_plain(self) -> list[object]:
        return [*self.position, self.shown, self.reply, self.text]

    @classmethod
    def from_plain(cls, plain: list[Any]) -> "Step":
        start, move, objections, answers, interrupted, shown, reply, text = plain
        answered = tuple((mark, answer) for mark, answer in answers)
        position = Position(start, move, tuple(objections), answered, tuple(interrupted))
        return cls(position, shown, reply, text)
