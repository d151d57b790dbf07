"""What is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from firmware.errors import UserError, unknown
from firmware.text_files import read_text

LARGEST_FILE = 1 << 20
MOST_PROBLEMS = 100
"""Reading stops after so many."""

Keys: TypeAlias = tuple[str | int, ...]
"""The way to a value through tables and lists, such as ("cards", 2, "count")."""


class Problem(NamedTuple):
    file: Path
    place: str
    """`row 7` or `line 12`, or nothing if it is the whole file."""
    cause: str

    def __str__(self) -> str:
        return f"{self.file}: {self.in_file}"

    @property
    def in_file(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class UnreadableError(Exception):
    """Nothing more can be learnt from the file."""


@dataclass
class Reading:
    """One file's contents, which are of use only if it has no problems."""

    file: Path
    contents: dict[str, Any] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    places: dict[Keys, str] = field(default_factory=dict)

    def text(self) -> str:
        from unicodedata import normalize

        try:
            if not self.file.is_file():
                raise self.give_up("not a file" if self.file.exists() else "no such file")
            return normalize("NFC", read_text(self.file, LARGEST_FILE))
        except UserError as error:
            raise self.give_up(str(error).rpartition(f"{self.file}: ")[2]) from None

    def place_of(self, keys: Keys) -> str:
        known = (keys[:length] for length in range(len(keys), 0, -1))
        return next((self.places[each] for each in known if each in self.places), "")

    def fault(self, where: Keys | str, cause: str) -> None:
        if len(self.problems) >= MOST_PROBLEMS:
            raise self.give_up(f"stopped after {MOST_PROBLEMS} problems")
        self.problems.append(self._problem(where, cause))

    def warn(self, where: Keys | str, cause: str) -> None:
        self.warnings.append(self._problem(where, cause))

    def give_up(self, cause: str, place: str = "") -> UnreadableError:
        self.problems.append(Problem(self.file, place, cause))
        return UnreadableError()

    def sort(self) -> None:
        def position(problem: Problem) -> float:
            return int(problem.place.split()[1]) if problem.place else float("inf")

        self.problems.sort(key=position)
        self.warnings.sort(key=position)

    def _problem(self, where: Keys | str, cause: str) -> Problem:
        return Problem(self.file, where if isinstance(where, str) else self.place_of(where), cause)


def quoted(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return repr(text if len(text) <= 40 else text[:39] + "…")


def not_among(kind: str, name: str, known: Iterable[str]) -> str:
    names = list(known)[:50]
    if not names:
        return f"unknown {kind} {quoted(name)}: the pack has none"
    return str(unknown(kind, name[:40], names))


def refusal(problems: list[Problem]) -> UserError:
    """One line, for a command that cannot go on."""
    more = f" (and {len(problems) - 1} more: see automabox pack check)" * (len(problems) > 1)
    return UserError(f"{problems[0]}{more}")
