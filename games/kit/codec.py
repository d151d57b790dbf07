"""Dataclasses to JSON and back, by their type hints. TOML data is read the same way."""

import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")
Decoder = Callable[[Any], Any]

encode = json.JSONEncoder(
    default=vars, separators=(",", ":"), ensure_ascii=False, check_circular=False
).encode

_IN_WORDS: Mapping[object, str] = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


class DataError(ValueError):
    """Names the place, such as `deck.cards[3].river`, and what is wrong there."""

    def __init__(self, problem: str, place: str = "") -> None:
        super().__init__(f"{place.lstrip('.')}: {problem}" if place else problem)
        self.problem = problem
        self.place = place


def decode(kind: type[T], plain: object) -> T:
    return cast(T, _decoder(cast(Any, kind))(plain))


def _at(place: str, decoder: Decoder, plain: object) -> Any:
    try:
        return decoder(plain)
    except DataError as error:
        raise DataError(error.problem, place + error.place) from None


def _expect(kind: type, plain: Any) -> Any:
    if type(plain) is not kind and (kind, type(plain)) != (float, int):
        raise DataError(f"expected {_IN_WORDS[kind]}, found {str(plain)[:40]!r}")
    return plain


@cache
def _decoder(hint: Any) -> Decoder:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if hint is Any:
        return lambda plain: plain
    if is_dataclass(origin):
        return _dataclass_decoder(origin, arguments)
    if origin is Literal:
        return _one_of({value: value for value in arguments})
    if origin in (Union, UnionType):
        (present,) = (_decoder(each) for each in arguments if each is not NoneType)
        return lambda plain: None if plain is None else present(plain)
    if origin is list or (origin is tuple and arguments[-1] is ...):
        item = _decoder(arguments[0])
        return lambda plain: origin(
            _at(f"[{number}]", item, each) for number, each in enumerate(_expect(list, plain), 1)
        )
    if origin is dict:
        key, value = int if arguments[0] is int else _decoder(arguments[0]), _decoder(arguments[1])
        return lambda plain: {
            key(name): _at(f".{name}", value, each) for name, each in _expect(dict, plain).items()
        }
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _one_of({member.value: member for member in hint})
    if hint in (int, float, str, bool):
        return lambda plain: _expect(hint, plain)
    raise TypeError(f"{hint} cannot be saved: use dataclasses, lists, dicts, enums and scalars")


def _one_of(members: Mapping[Any, object]) -> Decoder:
    def decode_member(plain: object) -> object:
        if isinstance(plain, list | dict) or plain not in members:
            raise DataError(f"{plain!r} is not one of {', '.join(map(str, members))}")
        return members[plain]

    return decode_member


def _dataclass_decoder(kind: Any, arguments: tuple[Any, ...]) -> Decoder:
    bound = dict(zip(getattr(kind, "__parameters__", ()), arguments, strict=False))
    decoders = {name: _decoder(_bind(hint, bound)) for name, hint in get_type_hints(kind).items()}
    required = [f.name for f in fields(kind) if f.default is f.default_factory is MISSING]

    def decode_fields(plain: Any) -> object:
        for name in _expect(dict, plain).keys() - decoders.keys():
            raise DataError(f"unknown key {name!r}: the keys here are {', '.join(decoders)}")
        for name in required:
            if name not in plain:
                raise DataError(f"{name!r} is missing")
        values = {name: _at(f".{name}", decoders[name], each) for name, each in plain.items()}
        try:
            return kind(**values)
        except ValueError as error:  # a dataclass checks its own ranges in __post_init__
            raise DataError(str(error)) from None

    return decode_fields


def _bind(hint: Any, bound: Mapping[Any, Any]) -> Any:
    if isinstance(hint, TypeVar):
        return bound[hint]
    free = getattr(hint, "__parameters__", ())
    return hint[tuple(bound[each] for each in free)] if free else hint
