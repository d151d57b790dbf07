"""A prompt with every text of it passed through one function, such as a translation."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from games.kit.parts import Change, Gauge
from games.kit.pictures import Slots
from games.kit.prompts import Prompt, Secret
from games.kit.replies import Assumption

P = TypeVar("P", bound=Prompt[Any])
T = TypeVar("T")
Words: TypeAlias = Callable[[str], str]
"""Puts a text into the player's language. `str` leaves it in English."""

_OF_A_PROMPT = {
    *("headline", "lines", "notes", "assumes", "picture", "cue", "why", "undo"),
    *("replies", "choices", "fields", "done", "reveal"),
}
_OF_A_PART = {
    *("words", "gain", "undo", "causes", "owner", "gauges", "holds", "faces", "tracks"),
    *("label", "labels", "detail", "group", "statement", "exception"),
}


def reworded(prompt: P, words: Words) -> P:
    if words is str:
        return prompt
    own = vars(prompt)
    new = {key: part_reworded(own[key], words) for key in _OF_A_PROMPT & own.keys() if own[key]}
    if isinstance(prompt, Secret):
        new["hidden"] = reworded(prompt.hidden, words)
    return replace(prompt, **new)


def part_reworded(part: T, words: Words) -> T:
    """A text, a part of a card or of the table view, or a list of them."""
    held: Any = part
    if isinstance(held, str):
        held = held and words(held)
    elif isinstance(held, Slots):
        held = Slots([(words(label), count, marked) for label, count, marked in held.rows])
    elif hasattr(held, "_fields"):
        if isinstance(held, Change):
            held = held._replace(words=held.sentence)
        elif isinstance(held, Assumption):
            held = held._replace(statement=held.condition)
        elif isinstance(held, Gauge):
            held = held._replace(value=part_reworded(held.value, words))
        new = {key: getattr(held, key) for key in _OF_A_PART.intersection(held._fields)}
        held = held._replace(**{key: part_reworded(each, words) for key, each in new.items()})
    elif isinstance(held, list | tuple):
        held = tuple(part_reworded(each, words) for each in held)
    result: T = held
    return result
