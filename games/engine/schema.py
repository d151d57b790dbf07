"""Checks the shape of plain data: saves, card data, packs and the config.

A rule takes a plain value and returns what it stands for, or raises DataError. Rules for lists and
tables are made of other rules, and report every fault that they hold, each with its path.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from games.kit.words import say

Rule: TypeAlias = Callable[[Any], Any]
KeyPath: TypeAlias = tuple[str | int, ...]
"""The way to a value through tables and lists, such as ("cards", 2, "count")."""

MOST_FAULTS = 200
_TYPES_IN_WORDS: Mapping[type, str] = {
    int: say("a whole number"),
    float: say("a number"),
    str: say("text"),
    bool: say("true or false"),
    list: say("a list"),
    dict: say("a table"),
}
_KINDS: Mapping[str, str] = {
    each: each
    for each in (
        say("card"),
        say("choice"),
        say("column"),
        say("counter"),
        say("deck"),
        say("die"),
        say("ending"),
        say("event"),
        say("face"),
        say("field"),
        say("icon"),
        say("key"),
        say("level"),
        say("name"),
        say("reply"),
        say("routine"),
        say("setting"),
        say("sound"),
        say("symbol"),
        say("tab"),
        say("title"),
        say("table or function"),
    )
}
"""Of names, as messages, by their English words."""


class Fault(NamedTuple):
    problem: str
    path: KeyPath = ()
    needs_subject: bool = False
    """The problem reads on from the value's name: "must be a list"."""

    @property
    def place(self) -> str:
        """`deck.cards[3].river`, counting from 1."""
        steps = (f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in self.path)
        return "".join(steps).removeprefix(".")

    def __str__(self) -> str:
        if self.needs_subject:
            return f"{self.place or 'it'} {self.problem}"
        return f"{self.place}: {self.problem}" if self.path else self.problem


class DataError(ValueError):
    def __init__(self, *faults: Fault, rest: Any = None) -> None:
        """`rest` is the list or table without its faulty values, for checking further."""
        super().__init__(str(faults[0]))
        self.faults = faults
        self.rest = rest


def quoted(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return repr(text if len(text) <= 40 else text[:39] + "…")


def not_among(kind: str, name: str, known: Iterable[str]) -> str:
    """Says that a name is not one of `known`, and suggests the nearest."""
    from difflib import get_close_matches

    names = list(known)
    nearest = get_close_matches(name[:40].lower(), names, n=1)
    values = {"kind": _KINDS.get(kind, kind), "name": quoted(name)}
    if nearest:
        return say("unknown {kind} {name}: did you mean '{meant}'?", meant=nearest[0], **values)
    if names:
        known = ", ".join(names[:50])
        return say("unknown {kind} {name}: choose from {names}", names=known, **values)
    return say("unknown {kind} {name}: there is none", **values)


def must_be(wanted: str, found: object) -> DataError:
    shown = str(found)[:40] if type(found) in (int, float) else quoted(found)
    return DataError(
        Fault(say("must be {wanted}, not {found}", wanted=wanted, found=shown), needs_subject=True)
    )


def of_type(kind: type, wanted: str = "") -> Rule:
    """True is not a number, and a whole number will do for any number."""
    kinds = (int, float) if kind is float else (kind,)

    def check(plain: object) -> object:
        if type(plain) not in kinds:
            raise must_be(wanted or _TYPES_IN_WORDS[kind], plain)
        return plain

    return check


def one_of(members: Mapping[Any, object]) -> Rule:
    def check(plain: object) -> object:
        if isinstance(plain, list | dict) or plain not in members:
            raise must_be(say("one of {names}", names=", ".join(map(str, members))), plain)
        return members[plain]

    return check


def list_of(item: Rule) -> Rule:
    is_list = of_type(list)

    def check(plain: Any) -> list[Any]:
        is_list(plain)
        try:
            return [item(each) for each in plain]
        except DataError:
            found, faults = _each((index, item, each) for index, each in enumerate(plain))
            raise DataError(*faults, rest=list(found.values())) from None

    return check


def table_of(
    rule_for: Callable[[str], Rule],
    *,
    required: Collection[str] = (),
    spelling: Callable[[str], str] = str,
    wanted: str = "",
) -> Rule:
    """`spelling` gives a key's one true form. For a key that has no place, see `refused`."""
    is_table = of_type(dict, wanted)

    def check(plain: Any) -> dict[Any, Any]:
        keys = list(map(spelling, is_table(plain)))
        found, faults = _each(zip(keys, map(rule_for, keys), plain.values(), strict=True))
        if len(found) < len(keys):
            twice = {key for index, key in enumerate(keys[:MOST_FAULTS]) if key in keys[:index]}
            faults += [
                Fault(say("is set twice"), (key,), needs_subject=True) for key in sorted(twice)
            ]
        faults += [
            Fault(say("{what} is missing", what=repr(key))) for key in required if key not in keys
        ]
        if faults:
            raise DataError(*faults, rest=found)
        return found

    return check


def then(rule: Rule, finish: Callable[[Any], Any]) -> Rule:
    """Finishes what `rule` returns, and the `rest` too if it finds faults."""

    def check(plain: object) -> object:
        try:
            found = rule(plain)
        except DataError as error:
            error.rest = None if error.rest is None else finish(error.rest)
            raise
        return finish(found)

    return check


def refused(problem: str) -> Rule:
    def check(plain: object) -> object:
        raise DataError(Fault(problem))

    return check


def _each(parts: Iterable[tuple[Any, Rule, object]]) -> tuple[dict[Any, Any], list[Fault]]:
    found: dict[Any, Any] = {}
    faults: list[Fault] = []
    for key, rule, plain in parts:
        try:
            found[key] = rule(plain)
        except DataError as error:
            faults += [fault._replace(path=(key, *fault.path)) for fault in error.faults]
            if error.rest is not None:
                found[key] = error.rest
            if len(faults) >= MOST_FAULTS:
                break
    return found, faults
