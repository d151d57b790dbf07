"""What a saved answer means, in a form that outlasts new words and a new order of replies."""

from collections import Counter
from dataclasses import fields, is_dataclass
from enum import Enum
from types import NoneType
from typing import Any, NamedTuple
from zlib import crc32

from games.kit import Ask, Event, Message, Numbers, Objection, Pick, PickMany, Prompt, Secret
from games.kit.prompts import Answer

DEEPEST = 3
"""How far into a reply's value its name looks."""


class Name(str):
    """Stands in for a reply's value on a saved card, since a value can be any object."""


class Given(NamedTuple):
    """One saved answer."""

    prompt: int
    """The fingerprint of the prompt that it answered."""
    answer: Answer
    meaning: tuple[int, ...] = ()
    """The identities of the replies that were chosen, or the numbers in order of their keys."""
    seat: int = 0
    """Whose it is, among answers given at once. It replaces any that they gave before."""

    @classmethod
    def to(cls, prompt: Prompt[Any], answer: Answer, seat: int = 0) -> "Given":
        asked = _asked(prompt)
        indexes = answer if isinstance(answer, list) else [answer]
        if isinstance(asked, Numbers):
            meaning = [indexes[index] for index in _field_order(asked)]
        else:
            identities = _identities(asked)
            meaning = [identities[index] for index in indexes]
        return cls(fingerprint(prompt), answer, tuple(meaning), seat)

    def answer_to(self, prompt: Prompt[Any]) -> Answer | None:
        """The same answer as `prompt` now takes it, or None if this is another question."""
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
        parts = sorted(f"{each.key} {each.allowed}" for each in asked.fields)
    else:
        parts = sorted(name for name in reply_names(asked) if not name.startswith("!"))
    return crc32("\n".join([prompt.topic, asked.topic, *parts]).encode())


def reads_alike(one: Prompt[Any], other: Prompt[Any]) -> bool:
    """Whether a player would take the two for the same question."""
    same_title = (one.topic, one.headline) == (other.topic, other.headline)
    return same_title and _asked(one).labels == _asked(other).labels


def reply_names(prompt: Prompt[Any]) -> list[Name]:
    """Each reply is named after its value. If that leaves two alike, their labels are added."""
    if isinstance(prompt, Ask | Pick):
        values = [prompt.value_of(index) for index in range(len(prompt.labels))]
    else:
        values = [each.value for each in prompt.choices] if isinstance(prompt, PickMany) else []
    names = [_name_of(value) for value in values]
    last = dict(zip(names, values, strict=True))
    shared = {name for name, value in zip(names, values, strict=True) if value != last[name]}
    pairs = zip(names, prompt.labels, strict=False)
    return [Name(f"{name} {label}" if name in shared else name) for name, label in pairs]


def _asked(prompt: Prompt[Any]) -> Prompt[Any]:
    return prompt.hidden if isinstance(prompt, Secret) else prompt


def _field_order(prompt: Numbers) -> list[int]:
    return sorted(range(len(prompt.fields)), key=lambda index: prompt.fields[index].key)


def _identities(prompt: Prompt[Any]) -> list[int]:
    """Replies with one and the same value are numbered in their order."""
    seen: Counter[str] = Counter()
    identities = []
    for name in reply_names(prompt):
        seen[name] += 1
        identities.append(crc32(f"{name} {seen[name]}".encode()))
    return identities


def _answer_meaning(meaning: tuple[int, ...], prompt: Prompt[Any]) -> Answer | None:
    if isinstance(prompt, Numbers):
        by_field = sorted(zip(_field_order(prompt), meaning, strict=False))
        return [number for _, number in by_field]
    indexes = [index for index, each in enumerate(_identities(prompt)) if each in meaning]
    if len(indexes) != len(meaning):
        return None
    return indexes if isinstance(prompt, PickMany) else next(iter(indexes), None)


def _name_of(value: Any, depth: int = DEEPEST) -> str:
    """It leaves out the names of classes and any message, both of which may change."""
    if isinstance(value, Name):
        return value
    if isinstance(value, Enum):
        return _name_of(value.value, depth)
    if isinstance(value, Message) or depth < 0:
        return "?"
    if isinstance(value, NoneType | str | int | float):
        return repr(value)
    if isinstance(value, Objection | Event):
        return f"!{value[1]}"
    if is_dataclass(value):  # a new field with a default changes nothing
        held = {field: getattr(value, field.name) for field in fields(value)}
        value = {field.name: each for field, each in held.items() if each != field.default}
    if isinstance(value, dict):
        value = {f"{_name_of(key)}={_name_of(each, depth - 1)}" for key, each in value.items()}
        return f"({','.join(sorted(value))})"
    if isinstance(value, list | tuple | set | frozenset):
        parts = [_name_of(each, depth - 1) for each in value]
        return f"({','.join(parts if isinstance(value, list | tuple) else sorted(parts))})"
    return "?"
