"""Rules for the values of a TOML pack, which take each as people type it."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import reduce
from typing import Any

from firmware.library.packs.levels import levels_in
from firmware.library.packs.symbols import icon_name, without_emoji
from firmware.typed_text import as_name, one_line, paragraphs
from games.engine import schema
from games.engine.schema import DataError, Fault, Rule, must_be, not_among, quoted
from games.kit import say
from games.packs.model import MOST_CARDS

WHOLE_PACK = say("above the first [table]")
_HOMES: dict[str, list[str]] = {}
"""Where each key belongs. `belong` fills it in, for the errors about a key in the wrong place."""

_KEPT_AS = {"if": "condition", "level": "levels", "try": "priorities", "license": "licence"}
_TEXTS_OF_THE_PACK = {
    *("title", "about", "author", "sheet", "setup", "turn", "rounds", "turns_per_round", "face"),
    *("you_start", "you_win_if", "you_lose_if", "table_view", "first_seat", "licence", "version"),
}
_A_TABLE = say("a table, such as { name = 1 }")

flag = schema.of_type(bool, say("true or false, without quotes"))


def text(value: Any) -> str:
    if type(value) not in (str, int):
        raise must_be(say('text in "quotes"'), value)
    return paragraphs(without_emoji(str(value)))


def line(value: Any) -> str:
    return one_line(text(value))


def name(value: Any) -> str:
    return line(value).lower()


def icon(value: Any) -> str:
    return line(value) if "{" in line(value) else icon_name(line(value))


def number(value: Any) -> int:
    if type(value) in (str, float) and re.fullmatch(r"[-+]?[0-9]{1,9}(\.0)?", str(value).strip()):
        return int(float(value))
    return int(schema.of_type(int)(value))


def formula(value: Any) -> str:
    if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    if type(value) not in (str, int) or not line(value):
        raise must_be(say('a whole number, or a formula in "quotes"'), value)
    return line(value)


def levels(value: Any) -> list[str]:
    return levels_in(",".join(map(line, value if isinstance(value, list) else [value])))


def word(*words: str) -> Rule:
    among = schema.one_of({each: each for each in words})
    return lambda value: among(name(value))


def several(item: Rule) -> Rule:
    def check(value: Any) -> Any:
        """One value alone stands for a list of one."""
        items = value if isinstance(value, list) else [value]
        if len(items) > MOST_CARDS:
            raise DataError(
                Fault(say("has more than {most:,} entries", most=MOST_CARDS), needs_subject=True)
            )
        return schema.list_of(item)(items)

    return check


def named(rule: Rule, *, words_are_misplaced: bool = False) -> Rule:
    """A table whose keys are the author's own names.

    With `words_are_misplaced`, `about = "..."` in it is taken to belong to the whole pack.
    """

    def rule_for(key: str) -> Rule:
        def check(value: Any) -> Any:
            try:
                if words_are_misplaced and isinstance(value, str) and key in _TEXTS_OF_THE_PACK:
                    number(value)
                return rule(value)
            except DataError:
                if isinstance(value, dict) or WHOLE_PACK not in _HOMES.get(key, ()):
                    raise
                raise DataError(
                    Fault(say("{key} goes {place}", key=quoted(key), place=WHOLE_PACK))
                ) from None

        return check

    return schema.table_of(
        rule_for, spelling=lambda key: as_name(without_emoji(key)), wanted=_A_TABLE
    )


def belong(keys: Iterable[str], home: str) -> None:
    for key in keys:
        _HOMES.setdefault(key, []).append(home)


def table(rules: Mapping[str, Rule], home: str = "") -> Rule:
    if home:
        belong(rules, home)

    def rule_for(key: str) -> Rule:
        return rules.get(key) or schema.refused(_stranger(key, rules))

    checked = schema.table_of(rule_for, spelling=as_name, wanted=_A_TABLE)
    return schema.then(checked, lambda found: {_KEPT_AS.get(k, k): v for k, v in found.items()})


def _stranger(key: str, known: Collection[str]) -> str:
    if key in _HOMES:
        homes = reduce(
            lambda one, other: say("{one}, or {other}", one=one, other=other), _HOMES[key]
        )
        return say("{key} does not belong here: it goes {homes}", key=quoted(key), homes=homes)
    return not_among("key", key, known)
