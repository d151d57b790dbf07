"""What a formula can call: the built-in functions, and a pack's tables and named formulas."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from games.engine.schema import quoted
from games.kit import say
from games.packs.values import Value, as_value, is_true, nth, number_in, row_of

LARGEST_VALUE = 999_999_999
_ANY_NUMBER = 200


class Values(Protocol):
    """If it has a method `slip(word, cause)`, that hears of each word that a formula cannot use."""

    def __getitem__(self, name: str, /) -> Any:
        """A name's value. A table, or a formula that takes arguments, is asked for as `name()`."""


Term: TypeAlias = Callable[[Values], Value]


class Within:
    """The arguments of a named formula, before all other names."""

    def __init__(self, own: Mapping[str, object], outer: Values) -> None:
        self._own, self._outer = own, outer

    def __getitem__(self, name: str, /) -> Any:
        return self._own[name] if name in self._own else self._outer[name]

    def slip(self, word: Value, cause: str) -> None:
        _slip(self._outer, word, cause)


def _slip(values: Values, word: Value, cause: str) -> None:
    if listener := getattr(values, "slip", None):
        listener(word, cause)


def amount(value: Value, values: Values) -> int:
    if (found := number_in(value)) is None:
        _slip(
            values, value, say("{value} counts as 0: it is not a whole number", value=quoted(value))
        )
    return found or 0


def bounded(value: Value) -> Value:
    return max(-LARGEST_VALUE, min(LARGEST_VALUE, value)) if isinstance(value, int) else value


def _amounts(values: Values, terms: Sequence[Term]) -> list[int]:
    return [amount(term(values), values) for term in terms]


def _if(values: Values, test: Term, then: Term, otherwise: Term = lambda values: "") -> Value:
    return (then if is_true(test(values)) else otherwise)(values)


def _choose(values: Values, place: Term, *terms: Term) -> Value:
    chosen: Term = nth(terms, amount(place(values), values))
    return chosen(values)


class Function(NamedTuple):
    example: str
    arguments: range
    apply: Callable[..., Value]
    """Takes the values of the names, and a term for each argument."""


_SEVERAL = range(2, _ANY_NUMBER)
FUNCTIONS = {
    "min": Function("min(a, b)", _SEVERAL, lambda v, *each: min(_amounts(v, each))),
    "max": Function("max(a, b)", _SEVERAL, lambda v, *each: max(_amounts(v, each))),
    "abs": Function("abs(a)", range(1, 2), lambda v, term: abs(amount(term(v), v))),
    "if": Function("if(test, a, b)", range(2, 4), _if),
    "choose": Function("choose(n, a, b)", _SEVERAL, _choose),
    "and": Function("and(a, b)", _SEVERAL, lambda v, *each: int(all(is_true(t(v)) for t in each))),
    "or": Function("or(a, b)", _SEVERAL, lambda v, *each: int(any(is_true(t(v)) for t in each))),
}
YIELDING = {
    "sum": range(1, _ANY_NUMBER),
    "mod": range(2, 3),
    "least": _SEVERAL,
    "most": _SEVERAL,
    "counter": range(1, 2),
}
"""Built-in functions that give way to a table of the same name, with how many arguments fit."""


def of_the_pack(name: str, arguments: Sequence[Term], first_names: Sequence[str]) -> Term:
    """`first_names` has the first name in each argument, by which `least` and `most` call it."""

    def term(values: Values) -> Value:
        try:
            called = values[f"{name}()"]
        except KeyError:
            if len(arguments) not in YIELDING.get(name, ()):
                raise
            return _yielding(name, _amounts(values, arguments), first_names)
        keys = [each(values) for each in arguments]
        found: Value = called(*keys) if callable(called) else _looked_up(name, called, keys, values)
        return found

    return term


def _yielding(name: str, amounts: list[int], first_names: Sequence[str]) -> Value:
    if name == "sum":
        return sum(amounts)
    if name == "mod":
        return amounts[0] % amounts[1] if amounts[1] else 0
    place = amounts.index(min(amounts) if name == "least" else max(amounts))
    owners, _, own = zip(*(each.rpartition(".") for each in first_names), strict=True)
    telling = owners if len({*own}) == 1 else own  # wolves.rage and toad.rage differ by their bots
    return as_value(telling[place]) or place + 1


def _looked_up(name: str, table: Any, keys: Sequence[Value], values: Values) -> Value:
    for key in keys:
        if isinstance(table, list):
            table = nth(table, amount(key, values))
        elif isinstance(table, dict) and (table := row_of(table, key)) is None:
            _slip(
                values,
                key,
                say("no row of the table {name} matches {key}", name=quoted(name), key=quoted(key)),
            )
    return table if isinstance(table, int | str) else ""
