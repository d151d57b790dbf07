"""TOML as people type it, and the line on which each of its values stands."""

import re
import tomllib
from typing import Any

from firmware.packs import tidy
from firmware.packs.problems import Keys, Reading

LONGEST_LINE = 10_000

_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DOTTED = rf"{_KEY}(?:[ \t]*+\.[ \t]*+{_KEY})*+"
_HEADER = re.compile(rf"\s*(\[\[?)\s*({_DOTTED})\s*\]")
_ASSIGNMENT = re.compile(rf"\s*({_DOTTED})\s*=")
_ENDLESS_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY}[ \t]*+){{32}}")  # tomllib is quadratic in these
_AT_LINE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_CURLY_STRING = re.compile(
    r"""#.*|"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
    r"""|([“”„]{3}(?s:.*?)[“”]{3})|[“”„](.*?)[“”"](?=[ \t]*+(?:[,\]}#=]|$))"""
    r"""|[‘’](.*?)[‘’'](?=[ \t]*+(?:[,\]}#=]|$))|([\xa0\u202f])""",
    re.MULTILINE,
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def parse_toml(reading: Reading, text: str) -> tuple[dict[str, Any], dict[Keys, str]]:
    """The values, and the places of the keys that lead to them."""
    if endless := _ENDLESS_KEY.search(text):
        line = text.count("\n", 0, endless.start()) + 1
        raise reading.give_up("a key has too many dots", f"line {line}")
    text = _CONTROLS.sub(" ", text)
    try:
        try:
            return tomllib.loads(text), _places(text)
        except tomllib.TOMLDecodeError:
            text = _straightened(text)
            return tomllib.loads(text), _places(text)
    except tomllib.TOMLDecodeError as error:
        at = _AT_LINE.search(str(error))
        lines = text.rstrip().split("\n")
        line = min(int(at[1]), len(lines)) if at and at[1] else len(lines)
        cause = _AT_LINE.sub("", str(error))[:100] + _hint(str(error), lines[line - 1])
        raise reading.give_up(f"not valid TOML: {cause}", f"line {line}") from None
    except (RecursionError, ValueError):
        raise reading.give_up("not valid TOML: a value is too long or too deep") from None


def _hint(error: str, line: str) -> str:
    if error.startswith("Invalid value") and '"' not in line:
        return '; text and formulas need "quotes", and true and false small letters'
    return "; a key appears twice" if error.startswith("Cannot overwrite") else ""


def _straightened(text: str) -> str:
    """Undo a word processor's curly quotes and fixed spaces, outside proper strings."""

    def straight(match: re.Match[str]) -> str:
        long, double, single, space = match.groups()
        if long:
            return f'"""{long[3:-3]}"""'
        if (inside := single if double is None else double) is not None:
            return '"' + re.sub(r'(?<!\\)"', "”", inside) + '"'
        return " " if space else match[0]

    # Each opening quote may scan to the end of its line or of the file.
    longest = max(map(len, text.split("\n")))
    triples = len(re.findall("[“”„]{3}", text))
    costly = longest > LONGEST_LINE or triples * len(text) > 10**8
    return text if costly else _CURLY_STRING.sub(straight, text)


def _keys(dotted: str) -> list[str]:
    return [tidy.name(key.strip("\"'")) for key in re.findall(_KEY, dotted)]


def _places(text: str) -> dict[Keys, str]:
    """tomllib keeps no positions. Keys are in small letters here."""
    places: dict[Keys, str] = {}
    latest: dict[Keys, int] = {}
    table: Keys = ()
    open_quotes = ""
    for number, line in enumerate(text.split("\n"), 1):
        keys: Keys = ()
        if open_quotes:
            open_quotes *= open_quotes not in line
            continue
        if header := _HEADER.match(line):
            *parents, last = _keys(header[2])
            for parent in parents:
                keys += (parent, latest[*keys, parent]) if (*keys, parent) in latest else (parent,)
            keys += (last,)
            if header[1] == "[[":
                latest[keys] = latest.get(keys, -1) + 1
                keys += (latest[keys],)
            table = keys
        elif assignment := _ASSIGNMENT.match(line):
            keys = (*table, *_keys(assignment[1]))
            open_quotes = next((q for q in ('"""', "'''") if line.count(q) % 2), "")
        for length in range(1, len(keys) + 1):
            places.setdefault(keys[:length], f"line {number}")
    return places
