"""A card as JSON's plain values, so that a save can show it again without the rules.

A list, a text or a number is kept as it is. Anything else is a table with one key, its kind.
"""

from collections.abc import Collection
from dataclasses import fields
from functools import cache
from typing import Any, cast

from games import kit
from games.engine.identity import Name, reply_names
from games.kit import Choice, Event, Message, Objection, Prompt, Reply, words

_KINDS: dict[str, Any] = {
    name: kind
    for name, kind in vars(kit).items()
    if isinstance(kind, type) and issubclass(kind, Prompt | tuple)
}
_NOT_KEPT = {"facts"}
"""They are for a scripted player, and can be any object."""


def to_plain(value: Any) -> Any:
    """Takes a prompt, or any part of one."""
    if isinstance(value, Message):
        return {"say": words.to_plain(value)}
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Prompt):
        return _plain_prompt(value)
    if isinstance(value, range):
        return {"range": [value.start, value.stop, value.step]}
    if isinstance(value, Collection):
        items = [to_plain(each) for each in value]
        return {_kind_of(type(value)): items} if isinstance(value, tuple) else items
    return str(value)


def from_plain(plain: Any) -> Any:
    if isinstance(plain, list):
        return [from_plain(each) for each in plain]
    if not isinstance(plain, dict):
        return plain
    ((kind, held),) = plain.items()
    if kind == "say":
        return words.from_plain(held)
    if isinstance(held, dict):
        return _KINDS[kind](**{key: from_plain(each) for key, each in held.items()})
    items = from_plain(held)
    if kind in ("Reply", "Choice") and isinstance(items[1], str):
        items[1] = Name(items[1])
    return tuple(items) if kind == "tuple" else (range if kind == "range" else _KINDS[kind])(*items)


def _plain_prompt(prompt: Prompt[Any]) -> Any:
    kind, parts = _kind_of(cast(type, type(prompt))), {}
    for key, default in _defaults(kind).items():
        part = getattr(prompt, key)
        if key in ("replies", "choices"):
            part = list(map(_named, part, reply_names(prompt)))
        if part is not default and part != default and part != []:
            parts[key] = to_plain(part)
    return {kind: parts}


def _named(reply: Any, name: Name) -> Any:
    """None, objections and events can be kept. Any other value gives way to its name."""
    if isinstance(reply, Reply | Choice) and not isinstance(reply.value, Objection | Event | None):
        return reply._replace(value=name)
    return reply


@cache
def _kind_of(kind: type) -> str:
    """A plug-in's own subclass is kept as the kit's class that it extends."""
    ours = (base.__name__ for base in kind.__mro__ if _KINDS.get(base.__name__) is base)
    return next(ours, "tuple")


@cache
def _defaults(kind: str) -> dict[str, Any]:
    return {each.name: each.default for each in fields(_KINDS[kind]) if each.name not in _NOT_KEPT}
