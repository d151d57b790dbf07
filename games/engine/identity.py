"""What a saved answer means, in a form that outlasts new words and a new order of replies."""

from dataclasses import fields, is_dataclass
from enum import Enum
from types import NoneType
from typing import Any, NamedTuple
from zlib import crc32

from games.kit.prompts import (
    Answer,
    Ask,
    Event,
    Numbers,
    Objection,
    Pick,
    PickMany,
    Prompt,
    Reply,
    Secret,
)
from games.kit.words import Message

DEEPEST = 3
"""How far into a reply's value its identity looks."""
_SCALARS = NoneType, str, int, float, bool


class Given(NamedTuple):
    """One saved answer."""

    prompt: int
    """The fingerprint of the prompt that it answered."""
    answer: Answer
    meaning: tuple[int, ...] | None = None
    """The identities of the replies, or the numbers by field. The first release saved none."""

    @classmethod
    def to(cls, prompt: Prompt[Any], answer: Answer) -> "Given":
        asked = _asked(prompt)
        indexes = answer if isinstance(answer, list) else [answer]
        if isinstance(asked, Numbers):
            meaning = [indexes[index] for index in _field_order(asked)]
        else:
            identities = _identities(asked)
            meaning = [identities[index] for index in indexes]
        return cls(fingerprint(prompt), answer, tuple(meaning))

    @classmethod
    def from_plain(cls, prompt: int, answer: Answer, meaning: list[int] | None = None) -> "Given":
        return cls(prompt, answer, None if meaning is None else tuple(meaning))

    def answer_to(self, prompt: Prompt[Any]) -> Answer | None:
        """The same answer as `prompt` now takes it, or None if this is another question."""
        if self.meaning is None:
            same = self.prompt == worded_fingerprint(prompt)
            return self.answer if same and prompt.accepts(self.answer) else None
        if self.prompt != fingerprint(prompt):
            return None
        answer = _answer_meaning(self.meaning, _asked(prompt))
        return answer if prompt.accepts(answer) else None


def fingerprint(prompt: Prompt[Any]) -> int:
    """Stands for the question: its topic, and the values or ranges that it can be answered with.

    Objections and events can come and go, since no saved answer is one.
    """
    asked = _asked(prompt)
    if isinstance(asked, Numbers):
        ordered = [asked.fields[index] for index in _field_order(asked)]
        parts = [f"{each.key} {each.allowed}" for each in ordered]
    else:
        parts = sorted([_spelt(v) for v in _values(asked) if not isinstance(v, (Objection, Event))])
    return crc32("\n".join([prompt.topic, asked.topic, *parts]).encode())


def worded_fingerprint(prompt: Prompt[Any]) -> int:
    """Stands for what the player reads. It is the fingerprint that the first release saved."""
    return crc32("\n".join([prompt.topic, prompt.headline, *_asked(prompt).labels]).encode())


def _asked(prompt: Prompt[Any]) -> Prompt[Any]:
    return prompt.hidden if isinstance(prompt, Secret) else prompt


def _values(prompt: Prompt[Any]) -> list[object]:
    if isinstance(prompt, Ask):
        return [each.value if isinstance(each, Reply) else each for each in prompt.replies]
    if isinstance(prompt, Pick | PickMany):
        return [choice.value for choice in prompt.choices]
    return list(range(len(prompt.labels)))


def _field_order(prompt: Numbers) -> list[int]:
    return sorted(range(len(prompt.fields)), key=lambda index: prompt.fields[index].key)


def _identities(prompt: Prompt[Any]) -> list[int]:
    """Replies whose values cannot be told apart go by their order."""
    seen: dict[str, int] = {}
    identities = []
    for spelt in map(_spelt, _values(prompt)):
        seen[spelt] = seen.get(spelt, 0) + 1
        identities.append(crc32(f"{spelt} {seen[spelt]}".encode()))
    return identities


def _answer_meaning(meaning: tuple[int, ...], prompt: Prompt[Any]) -> Answer | None:
    if isinstance(prompt, Numbers):
        by_field = sorted(zip(_field_order(prompt), meaning, strict=False))
        return [number for _, number in by_field]
    indexes = [index for index, each in enumerate(_identities(prompt)) if each in meaning]
    if not indexes or len(indexes) != len(meaning):
        return [] if isinstance(prompt, PickMany) and not meaning else None
    return indexes if isinstance(prompt, PickMany) else indexes[0]


def _spelt(value: Any, depth: int = DEEPEST) -> str:
    """Without the names of classes and without messages, both of which may change."""
    if type(value) in _SCALARS:
        return repr(value)
    if isinstance(value, Enum):
        return _spelt(value.value, depth)
    if isinstance(value, Message):
        return "?"
    if isinstance(value, _SCALARS):
        return repr(value)
    if isinstance(value, (Objection, Event)):
        return f"!{value[1]}"
    if is_dataclass(value):
        known = [(getattr(value, each.name), each.default) for each in fields(value)]
        value = [held for held, default in known if held != default]  # a new field changes nothing
    if depth and isinstance(value, (list, tuple)):
        return f"({','.join([_spelt(each, depth - 1) for each in value])})"
    return "?"
