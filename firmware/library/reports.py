"""What is wrong with a file, and where."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from firmware.errors import FileError, UserError
from firmware.files import read_bytes, read_text
from firmware.library.folders import LARGEST_FILE, printable
from games.engine.schema import KeyPath

T = TypeVar("T")

MOST_PROBLEMS = 100
"""Reading stops after so many."""


class Problem(NamedTuple):
    file: Path
    cause: str
    line: int = 0
    """From 1, or 0 if it is the whole file."""
    unit: str = "line"

    def __str__(self) -> str:
        return printable(f"{self.file}: {self.in_file}")

    @property
    def in_file(self) -> str:
        return f"{self.unit} {self.line}: {self.cause}" if self.line else self.cause


class UnreadableError(Exception):
    """Nothing more can be learnt from the file."""


@dataclass
class FileReport:
    """One file's contents, which are of use only if it has no problems."""

    file: Path
    contents: dict[str, Any] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    lines: dict[KeyPath, int] = field(default_factory=dict)
    """Where each value stands."""
    unit: str = "line"
    """What the file's own editor calls a line."""
    notes: list[str] = field(default_factory=list)
    """How it was read, where that was not obvious."""
    sheets: dict[str, Path] = field(default_factory=dict)
    """The sheets of a TOML pack, by the names that it gives."""
    written_at: dict[KeyPath, KeyPath] = field(default_factory=dict)
    """For the parts of `contents` that the file has under other keys."""
    in_sheet: dict[KeyPath, str] = field(default_factory=dict)
    """The sheet and row of each card that came from one."""

    def text(self) -> str:
        from unicodedata import normalize

        text, encoding = self._read(read_text)
        note = f"not in UTF-8, so its encoding was guessed: {encoding}"
        if encoding.startswith("Windows") and note not in self.notes:
            self.notes.append(note)
        return normalize("NFC", text)

    def data(self) -> bytes:
        return self._read(read_bytes)

    def _read(self, reader: Callable[[Path, int], T]) -> T:
        try:
            if not self.file.is_file():
                raise self.give_up("not a file" if self.file.exists() else "no such file")
            return reader(self.file, LARGEST_FILE)
        except FileError as error:
            raise self.give_up(error.cause) from None

    def fault(self, where: KeyPath | int, cause: str) -> None:
        if len(self.problems) >= MOST_PROBLEMS:
            raise self.give_up(f"stopped after {MOST_PROBLEMS} problems")
        self.problems.append(self._problem(where, cause))

    def warn(self, where: KeyPath | int, cause: str) -> None:
        if (warning := self._problem(where, cause)) not in self.warnings[-MOST_PROBLEMS:]:
            self.warnings.append(warning)

    def give_up(self, cause: str, where: KeyPath | int = 0) -> UnreadableError:
        self.problems.append(self._problem(where, cause))
        return UnreadableError()

    def sort(self) -> None:
        for found in self.problems, self.warnings:
            found.sort(key=lambda problem: (not problem.line, problem.line))

    def place_of(self, keys: KeyPath) -> str:
        """`line 12`, or `cards.csv, row 3`."""
        line = self._line_of(keys)
        return self.in_sheet.get(keys[:2]) or (f"{self.unit} {line}" if line else "")

    def _line_of(self, keys: KeyPath) -> int:
        keys = (*self.written_at.get(keys[:2], keys[:2]), *keys[2:])
        known = (keys[:length] for length in range(len(keys), 0, -1))
        return next((self.lines[path] for path in known if path in self.lines), 0)

    def _problem(self, where: KeyPath | int, cause: str) -> Problem:
        if isinstance(where, int):
            return Problem(self.file, cause, where, self.unit)
        sheet = self.in_sheet.get(where[:2])
        return Problem(
            self.file, f"{sheet}: {cause}" if sheet else cause, self._line_of(where), self.unit
        )


def raise_first_problem(reports: Iterable[FileReport]) -> None:
    """In one line, for a command that cannot go on."""
    if problems := [problem for report in reports for problem in report.problems]:
        more = f" (and {len(problems) - 1} more: see automabox pack check)" if problems[1:] else ""
        raise UserError(f"{problems[0]}{more}")
