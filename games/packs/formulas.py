"""The sums and comparisons that a pack may hold: `money >= 80`, `card.action = 'mine'`.

A formula is parsed here and never given to Python. It has no loops and no powers, so its length
bounds its work. Any formula that parses has a value, whatever its names stand for.
"""

import operator
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.kit import say
from games.packs import functions
from games.packs.functions import FUNCTIONS, Term, Values, amount
from games.packs.values import as_value, is_true, same

LONGEST = 200
NAME = r"[^\W\d]\w*"
KEYWORDS = {"and", "or", "not", "min", "max"}

_TOKEN = re.compile(rf"""[0-9]+|{NAME}(?:\.\w+)*|'[^']*'|"[^"]*"|[<>=!]=|<>|\S""")
_IN_BRACES = re.compile(rf"\{{([^{{}}\n]{{1,{LONGEST}}})\}}")
_SPELLINGS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "−": "-", "–": "-"}
_SPELLINGS |= {"[": "(", "]": ")", ";": ","}
_OR, _AND, _NOT, _COMPARE, _SUM, _PRODUCT, _SIGN = range(7)


def _on_numbers(apply: Callable[[int, int], int]) -> Callable[[Term, Term], Term]:
    return lambda a, b: lambda v: int(apply(amount(a(v), v), amount(b(v), v)))


_OPERATORS: dict[str, tuple[int, Callable[[Term, Term], Term]]] = {
    "or": (_OR, lambda a, b: lambda v: int(is_true(a(v)) or is_true(b(v)))),
    "and": (_AND, lambda a, b: lambda v: int(is_true(a(v)) and is_true(b(v)))),
    "=": (_COMPARE, lambda a, b: lambda v: int(same(a(v), b(v)))),
    "!=": (_COMPARE, lambda a, b: lambda v: int(not same(a(v), b(v)))),
    "<": (_COMPARE, _on_numbers(operator.lt)),
    "<=": (_COMPARE, _on_numbers(operator.le)),
    ">": (_COMPARE, _on_numbers(operator.gt)),
    ">=": (_COMPARE, _on_numbers(operator.ge)),
    "+": (_SUM, _on_numbers(operator.add)),
    "-": (_SUM, _on_numbers(operator.sub)),
    "*": (_PRODUCT, _on_numbers(operator.mul)),
    "/": (_PRODUCT, _on_numbers(lambda a, b: a // b if b else 0)),
    "%": (_PRODUCT, _on_numbers(lambda a, b: a % b if b else 0)),
}


class FormulaError(ValueError):
    pass


class Formula(NamedTuple):
    value: Term
    names: tuple[str, ...]
    tables: tuple[tuple[str, int], ...]
    """All that it calls and a pack may define, each with the number of keys that it is given."""
    words: tuple[tuple[str, str], ...]
    """Each name that is compared with a quoted word, and that word."""
    bare: tuple[str, ...]
    """The words and numbers that stand by themselves beside `and` or `or`."""
    tokens: tuple[str, ...]


class _Parser:
    def __init__(self, tokens: Sequence[str]) -> None:
        self.names: list[str] = []
        self.tables: list[tuple[str, int]] = []
        self.bare: list[str] = []
        self._constants: dict[Term, str] = {}
        self._tokens = list(reversed(tokens))

    def expect(self, wanted: str) -> None:
        if (found := self._take()) != wanted:
            raise _misplaced(found)

    def expression(self, weakest: int = _OR) -> Term:
        term, previous = self._operand(), None
        while (found := _OPERATORS.get(self._peek())) and found[0] >= weakest:
            strength, join = found
            if strength == previous == _COMPARE:
                raise FormulaError(say("join two comparisons with 'and'"))
            self._take()
            right = self.expression(strength + 1)
            if strength in (_OR, _AND):
                self._note_the_bare([term, right])
            term, previous = join(term, right), strength
        return term

    def _note_the_bare(self, conditions: Sequence[Term]) -> None:
        self.bare += [self._constants[each] for each in conditions if each in self._constants]

    def _operand(self) -> Term:
        token = self._take()
        if is_word(token) or (token.isascii() and token.isdecimal()):
            constant = as_value(token[1:-1]) if is_word(token) else int(token)
            self._constants[term := lambda values: constant] = token
            return term
        if token in ("+", "-"):
            return _OPERATORS[token][1](lambda values: 0, self.expression(_SIGN))
        if token == "not":
            denied = self.expression(_NOT)
            return lambda values: int(not is_true(denied(values)))
        if token == "(":
            inner = self.expression()
            self.expect(")")
            return inner
        if self._peek() == "(" and re.match(NAME, token):
            return self._call(token)
        if token in KEYWORDS or not re.match(NAME, token):
            raise _misplaced(token)
        self.names.append(token)
        return lambda values: values[token]

    def _call(self, name: str) -> Term:
        arguments: list[Term] = []
        first_names = []
        while not arguments or self._peek() == ",":
            self._take()
            known = len(self.names)
            arguments.append(self.expression())
            first_names.append(next(iter(self.names[known:]), ""))
        self.expect(")")
        if name in ("and", "or"):
            self._note_the_bare(arguments)
        if not (function := FUNCTIONS.get(name)):
            self.tables.append((name, len(arguments)))
            return functions.of_the_pack(name, arguments, first_names)
        if len(arguments) not in function.arguments:
            raise FormulaError(say("write it as {example}", example=function.example))
        return lambda values: function.apply(values, *arguments)

    def _peek(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _take(self) -> str:
        return self._tokens.pop() if self._tokens else ""


def is_word(token: str) -> bool:
    return len(token) > 1 and token[0] in "'\""


def _misplaced(token: str) -> FormulaError:
    if token == ".":
        return FormulaError(say("there are only whole numbers; for 1.5 times, write * 3 / 2"))
    if token in ("'", '"'):
        return FormulaError(say("a closing {token} is missing", token=token))
    if token == "&":
        return FormulaError(
            say("join conditions with 'and', and words by writing {a}{b} in a text")
        )
    return FormulaError(
        say("{token} is out of place", token=repr(token)) if token else say("it stops too soon")
    )


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    if len(text) > LONGEST:
        raise FormulaError(say("it is longer than {most} characters", most=LONGEST))
    found = _TOKEN.findall(text.strip().removeprefix("="))
    tokens = [each if is_word(each) else _SPELLINGS.get(each, each.lower()) for each in found]
    parser = _Parser(tokens)
    term = parser.expression()
    parser.expect("")
    words = tuple(
        (name, word[1:-1])
        for left, sign, right in zip(tokens, tokens[1:], tokens[2:], strict=False)
        for name, word in ((left, right), (right, left))
        if sign in ("=", "!=") and is_word(word) and re.match(NAME, name)
    )
    names = (*dict.fromkeys(parser.names),)
    return Formula(term, names, (*parser.tables,), words, (*parser.bare,), (*tokens,))


def parsed_or_none(text: str) -> Formula | None:
    try:
        return parse(text)
    except FormulaError:
        return None


def named_value(text: str, parameters: Sequence[str], values: Values, *given: object) -> int | str:
    """Of a formula that the pack has named, for these arguments."""
    own = dict(zip(parameters, given, strict=False))
    return functions.bounded(parse(text).value(functions.Within(own, values)))


def in_braces(text: str) -> list[str]:
    return _IN_BRACES.findall(text)


def fill(text: str, shown: Callable[[str], str | None]) -> str:
    """Braces that `shown` makes nothing of are the author's own text."""

    def worked_out(match: re.Match[str]) -> str:
        value = shown(match[1])
        return match[0] if value is None else value

    return _IN_BRACES.sub(worked_out, text)
