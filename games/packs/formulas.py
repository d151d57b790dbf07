"""The sums and comparisons that a pack may hold: `money >= 80`, `min(3, money / 30)`.

A formula is parsed here and never given to Python. It has no loops and no powers, so its length
bounds its work.
"""

import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

LONGEST = 200
NAME = r"[^\W\d]\w*"
KEYWORDS = {"and", "or", "not", "min", "max"}

Values: TypeAlias = Mapping[str, int]
_Term: TypeAlias = Callable[[Values], int]

_TOKEN = re.compile(rf"[0-9]+|{NAME}(?:\.\w+)?|[<>=!]=|<>|\S")
_IN_BRACES = re.compile(rf"\{{([^{{}}\n]{{1,{LONGEST}}})\}}")
_SPELLINGS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "−": "-", "–": "-"}
_OR, _AND, _NOT, _COMPARE, _SUM, _PRODUCT, _SIGN = range(7)
_OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "or": (_OR, lambda a, b: bool(a or b)),
    "and": (_AND, lambda a, b: bool(a and b)),
    "=": (_COMPARE, operator.eq),
    "!=": (_COMPARE, operator.ne),
    "<": (_COMPARE, operator.lt),
    "<=": (_COMPARE, operator.le),
    ">": (_COMPARE, operator.gt),
    ">=": (_COMPARE, operator.ge),
    "+": (_SUM, operator.add),
    "-": (_SUM, operator.sub),
    "*": (_PRODUCT, operator.mul),
    "/": (_PRODUCT, lambda a, b: a // b if b else 0),
}


class FormulaError(ValueError):
    pass


class Formula(NamedTuple):
    term: _Term
    names: tuple[str, ...]

    def value(self, values: Values) -> int:
        return int(self.term(values))


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = [_SPELLINGS.get(each, each) for each in _TOKEN.findall(text.lower())][::-1]
        self.names: list[str] = []

    def expect(self, wanted: str) -> None:
        if (found := self._take()) != wanted:
            raise _misplaced(found)

    def expression(self, weakest: int = _OR) -> _Term:
        term, previous = self._operand(), None
        while (found := _OPERATORS.get(self._peek())) and found[0] >= weakest:
            strength, apply = found
            if strength == previous == _COMPARE:
                raise FormulaError("join two comparisons with 'and'")
            self._take()
            term, previous = _joined(apply, term, self.expression(strength + 1)), strength
        return term

    def _operand(self) -> _Term:
        token = self._take()
        if token.isascii() and token.isdecimal():
            return lambda values: int(token)
        if token in ("+", "-"):
            return _joined(_OPERATORS[token][1], lambda values: 0, self.expression(_SIGN))
        if token == "not":
            return _joined(operator.eq, lambda values: 0, self.expression(_NOT))
        if token == "(":
            term = self.expression()
            self.expect(")")
            return term
        if token in ("min", "max"):
            self.expect("(")
            first = self.expression()
            self.expect(",")
            second = self.expression()
            self.expect(")")
            return _joined(min if token == "min" else max, first, second)
        if token in KEYWORDS or not re.match(NAME, token):
            raise _misplaced(token)
        self.names.append(token)
        return lambda values: values[token]

    def _peek(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _take(self) -> str:
        return self._tokens.pop() if self._tokens else ""


def _joined(apply: Callable[[int, int], int], left: _Term, right: _Term) -> _Term:
    return lambda values: apply(left(values), right(values))


def _misplaced(token: str) -> FormulaError:
    return FormulaError(f"{token!r} is out of place" if token else "it stops too soon")


@lru_cache(maxsize=256)
def parse(text: str) -> Formula:
    if len(text) > LONGEST:
        raise FormulaError(f"it is longer than {LONGEST} characters")
    parser = _Parser(text)
    term = parser.expression()
    parser.expect("")
    return Formula(term, tuple(dict.fromkeys(parser.names)))


def _embedded(text: str) -> Formula | None:
    try:
        formula = parse(text)
    except FormulaError:
        return None
    return formula if formula.names else None


def names_in(text: str) -> list[str]:
    """The names that the formulas in braces use."""
    formulas = filter(None, map(_embedded, _IN_BRACES.findall(text)))
    return list(dict.fromkeys(name for formula in formulas for name in formula.names))


def fill(text: str, values: Values, words: Mapping[str, str]) -> str:
    """Work out each `{formula}` of known names. Any other braces are the author's own text."""

    def worked_out(match: re.Match[str]) -> str:
        if (word := words.get(match[1].strip().lower())) is not None:
            return word
        formula = _embedded(match[1])
        if formula and all(name in values for name in formula.names):
            return str(formula.value(values))
        return match[0]

    return _IN_BRACES.sub(worked_out, text)
