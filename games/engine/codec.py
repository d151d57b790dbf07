"""Dataclasses to JSON and back, by their type hints. TOML data is read the same way."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from games.engine import schema
from games.engine.schema import DataError, Fault, KeyPath, Rule

T = TypeVar("T")

_SAVABLE = "use dataclasses, lists, tuples, dicts, enums and scalars"


def _fields_of(value: Any) -> dict[str, object]:
    """The quick way. Enums, slots and what cannot be saved raise, and are left to `_plain`."""
    if not _keeps_fields_in_a_dict(value.__class__):
        raise TypeError
    fields: dict[str, object] = vars(value)
    return fields


@cache
def _keeps_fields_in_a_dict(kind: Any) -> bool:
    return is_dataclass(kind) and "__slots__" not in vars(kind)


_to_json = json.JSONEncoder(
    default=_fields_of, separators=(",", ":"), ensure_ascii=False, check_circular=False
).encode


def encode(value: object) -> str:
    try:
        return _to_json(value)
    except TypeError:
        return _to_json(_plain(value, ()))


def _plain(value: Any, path: KeyPath) -> Any:
    if isinstance(value, Enum):
        return _plain(value.value, path)
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict):
        return {_plain(key, path): _plain(each, (*path, str(key))) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each, (*path, index)) for index, each in enumerate(value)]
    if value is None or isinstance(value, str | int | float):
        return value
    raise DataError(Fault(f"a {type(value).__name__} cannot be saved: {_SAVABLE}", path))


def decode(kind: type[T], plain: object) -> T:
    return cast(T, _rule(cast(Any, kind))(plain))


@cache
def _rule(hint: Any) -> Rule:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if hint is Any:
        return lambda plain: plain
    if hint in (int, float, str, bool):
        return schema.of_type(hint)
    if is_dataclass(origin):
        return _dataclass_rule(origin, arguments)
    if origin is Literal:
        return schema.one_of({value: value for value in arguments})
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        (present,) = (_rule(each) for each in arguments if each is not NoneType)
        return lambda plain: None if plain is None else present(plain)
    if origin is list and arguments:
        return schema.list_of(_rule(arguments[0]))
    if origin is tuple and arguments:
        return _tuple_rule(arguments)
    if origin is dict and arguments:
        return _dict_rule(*arguments)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return schema.one_of({member.value: member for member in hint})
    return schema.refused(f"{hint} cannot be saved: {_SAVABLE}")


def _tuple_rule(hints: tuple[Any, ...]) -> Rule:
    if hints[-1] is ...:
        items = schema.list_of(_rule(hints[0]))
        return lambda plain: tuple(items(plain))
    by_place = schema.table_of(lambda place: _rule(hints[int(place) - 1]))

    def check(plain: Any) -> tuple[Any, ...]:
        if not isinstance(plain, list) or len(plain) != len(hints):
            raise schema.must_be(f"a list of {len(hints)}", plain)
        return tuple(by_place(dict(enumerate(plain, 1))).values())

    return check


def _dict_rule(key_hint: Any, value_hint: Any) -> Rule:
    """JSON has turned every key into text."""
    value_rule = _rule(value_hint)
    values = schema.table_of(lambda key: value_rule)
    if key_hint is str:
        return values
    key_rule = _whole_number if key_hint is int else _rule(key_hint)
    if isinstance(key_hint, type) and issubclass(key_hint, Enum):
        key_rule = schema.one_of({str(member.value): member for member in key_hint})
    return lambda plain: {key_rule(key): value for key, value in values(plain).items()}


def _whole_number(key: str) -> int:
    if not key.removeprefix("-").isdecimal():
        raise DataError(Fault(f"the key {schema.quoted(key)} is not a whole number"))
    return int(key)


def _dataclass_rule(kind: Any, arguments: tuple[Any, ...]) -> Rule:
    bound = dict(zip(getattr(kind, "__parameters__", ()), arguments, strict=False))
    rules = {name: _rule(_bind(hint, bound)) for name, hint in get_type_hints(kind).items()}
    required = [f.name for f in fields(kind) if f.default is f.default_factory is MISSING]
    stranger = schema.refused(f"unknown key: the keys here are {', '.join(rules)}")
    table = schema.table_of(lambda key: rules.get(key, stranger), required=required)

    def check(plain: object) -> object:
        values = table(plain)
        try:
            return kind(**values)
        except ValueError as error:  # a dataclass checks its own ranges in __post_init__
            raise DataError(Fault(str(error))) from None

    return check


def _bind(hint: Any, bound: Mapping[Any, Any]) -> Any:
    if isinstance(hint, TypeVar):
        return bound[hint]
    free = getattr(hint, "__parameters__", ())
    return hint[tuple(bound[each] for each in free)] if free else hint
