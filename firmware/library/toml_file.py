"""A TOML file's values, and the line on which each of them stands."""

import re
from typing import Any

from firmware.library.reports import FileReport
from firmware.typed_text import as_name, parse_toml
from games.engine.schema import KeyPath
from games.kit import joined, say

_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DOTTED = rf"{_KEY}(?:[ \t]*+\.[ \t]*+{_KEY})*+"
_HEADER = re.compile(rf"\s*(\[\[?)\s*({_DOTTED})\s*\]")
_ASSIGNMENT = re.compile(rf"\s*({_DOTTED})\s*=")
_AT_LINE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


def read_toml(report: FileReport, text: str) -> dict[str, Any]:
    try:
        values, mended = parse_toml(text)
    except (RecursionError, ValueError) as error:
        if not (at := _AT_LINE.search(str(error))):  # before Python 3.14, only its words say where
            raise report.give_up(say("not valid TOML: a value is too long or too deep")) from None
        lines = text.rstrip().split("\n")
        line = min(int(at[1]), len(lines)) if at[1] else len(lines)
        cause = joined("", [_AT_LINE.sub("", str(error))[:100], _hint(str(error), lines[line - 1])])
        raise report.give_up(say("not valid TOML: {cause}", cause=cause), line) from None
    report.lines = _lines(mended)
    return values


def _hint(error: str, line: str) -> str:
    if error.startswith("Invalid value") and '"' not in line:
        return say('; text and formulas need "quotes"')
    return say("; a key appears twice") if error.startswith("Cannot overwrite") else ""


def _keys(dotted: str) -> list[str]:
    return [as_name(key.strip("\"'")) for key in re.findall(_KEY, dotted)]


def _opened(line: str) -> int:
    """How many more brackets the line opens than it closes."""
    bare = re.sub(r""""(?:[^"\\]|\\.)*+"?|'[^']*+'?|#.*""", "", line)
    return sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))


def _lines(text: str) -> dict[KeyPath, int]:
    """Keys are in small letters here. tomllib keeps no positions, and tomlkit regroups tables."""
    lines: dict[KeyPath, int] = {}
    latest: dict[KeyPath, int] = {}
    table: KeyPath = ()
    open_quotes = ""
    open_list: KeyPath = ()
    depth = 0
    for number, line in enumerate(text.split("\n"), 1):
        keys: KeyPath = ()
        if open_quotes:
            open_quotes *= open_quotes not in line
            continue
        if depth > 0:
            if depth == 1 and line.lstrip().startswith(("{", '"', "'")):
                latest[open_list] = latest.get(open_list, -1) + 1
                keys = (*open_list, latest[open_list])
            depth += _opened(line)
        elif header := _HEADER.match(line):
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
            open_list, depth = keys, 0 if open_quotes else _opened(line)
        for length in range(1, len(keys) + 1):
            lines.setdefault(keys[:length], number)
    return lines
