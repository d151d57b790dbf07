"""A pack as the maker's page edits it, and the changes that the page sends."""

import re
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from firmware.library import folders
from firmware.library.packs import columns
from firmware.library.packs.legend import Setting, Symbol
from firmware.typed_text import as_name, one_line, parse_toml
from games.packs.limits import LONGEST_GAME_TITLE

SYMBOLS = "symbols"
"""The role of a column that holds them."""

Change: TypeAlias = list[Any]
"""`[path, value]` sets a value. `[path, at, count, items]` replaces a run of a list."""


@dataclass
class Grid:
    """A list of cards. Row 0 is row 2 of its sheet."""

    columns: list[str]
    roles: list[str]
    """Such as `title` or `count`, which give a column its control on the page."""
    rows: list[list[str]]
    file: str = ""
    tab: str = ""
    """With `file`, the sheet that a TOML pack names."""

    @property
    def cells(self) -> list[list[str]]:
        width = len(self.columns)
        return [[*row, *[""] * width][:width] for row in self.rows]


@dataclass
class Draft:
    """A legend with one grid, or else TOML `rules` with a grid for each of their sheets."""

    grids: list[Grid]
    symbols: list[Symbol] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    rules: list[str] | None = None
    """Line by line."""
    began_as: list[str] = field(default_factory=list)
    """The name and title of the pack that it started from."""

    @property
    def title(self) -> str:
        titles = [each.value for each in self.settings if each.name == "Title"]
        try:
            values = parse_toml("\n".join(self.rules or ()))[0]
        except (ValueError, RecursionError):
            return "".join(self.began_as[1:2])
        titles += [str(value) for key, value in values.items() if as_name(key) == "title"]
        return one_line("".join(titles[:1]))[:LONGEST_GAME_TITLE]

    @property
    def name(self) -> str:
        """A pack keeps its name for as long as it keeps its title."""
        is_the_same = self.began_as[1:] == [self.title]
        return folders.as_game_name(self.began_as[0] if is_the_same else self.title)


def roles_of(header: list[str], rows: list[list[str]], symbols: list[Symbol]) -> list[str]:
    names = "|".join(re.escape(as_name(each.name)) for each in symbols if each.name.strip())
    known = {n: role for role, n in columns.roles_in(header, alone=False).items()}

    def holds_symbols(index: int) -> bool:
        cells = (as_name(row[index]) for row in rows)
        return bool(names) and any(re.match(rf"[\dx× ]*({names})(?![^\W\d])", c) for c in cells)

    return [
        SYMBOLS if as_name(heading) == SYMBOLS else known.get(n) or SYMBOLS * holds_symbols(n)
        for n, heading in enumerate(header)
    ]


def apply(changes: list[Change], values: dict[str, Any]) -> list[Change]:
    """Returns those that take them back. Raises LookupError, TypeError or ValueError."""
    back: list[Change] = []
    for path, *change in changes:
        holder: Any = values
        for key in path[:-1]:
            holder = holder[key]
        if len(change) == 1:
            back.append([path, holder[path[-1]]])
            holder[path[-1]] = change[0]
        else:
            (at, count, items), entries = change, holder[path[-1]]
            if not 0 <= at <= at + count <= len(entries):
                raise IndexError(at)
            back.append([path, at, len(items), entries[at : at + count]])
            entries[at : at + count] = items
    return back[::-1]
