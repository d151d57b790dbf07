"""What is wrong with a file, and where."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from time import thread_time
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from firmware.errors import FileError, UserError
from firmware.files import read_bytes, read_text
from firmware.library.folders import LARGEST_FILE, beside, printable
from games.engine.schema import KeyPath
from games.kit import joined, say

if TYPE_CHECKING:
    from games.packs.model import Pack

T = TypeVar("T")

MOST_PROBLEMS = 100
"""Reading stops after so many."""
MOST_WARNINGS = 200
LONGEST_READING, LONGEST_CHECK = 20, 30
"""Seconds of this thread's work: until reading gives up, and until the trial games stop."""


class Cell(NamedTuple):
    tab: str
    row: int = 0
    column: str = ""
    """Its heading."""


class Problem(NamedTuple):
    file: Path
    cause: str
    line: int = 0
    """From 1, or 0 if it is the whole file."""
    unit: str = "line"
    tab: str = ""
    column: str = ""
    """In a legend workbook, where `line` is the row. A column goes by its heading."""

    def __str__(self) -> str:
        return printable(f"{self.file}: {self.in_file}")

    @property
    def in_file(self) -> str:
        return joined(": ", [self.place, self.cause]) if self.place else self.cause

    @property
    def place(self) -> str:
        line = f"{self.unit} {self.line}" if self.line else ""
        return ", ".join(filter(None, [self.tab, line, self.column and f"column {self.column}"]))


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
    companions: dict[str, Path] = field(default_factory=dict)
    """The sheets and pictures that a pack uses, by the names that it gives."""
    find: Callable[[str], Path | None] | None = None
    """Where such a name leads, if not simply beside the file."""
    new_parts: dict[str, Path] = field(default_factory=dict)
    """Files that take the place of an added pack's own, by their names in small letters."""
    missing_advice: str = "it must be in the same folder as this file"
    cells: dict[KeyPath, Cell] = field(default_factory=dict)
    """Where each value of a legend workbook stands."""
    tab: str = ""
    """Of a legend workbook, while its rows of cards are being read."""
    tabs: Any = None
    """A workbook's, while it is being read, so that it is opened only once."""
    started: float = field(default_factory=thread_time)
    written_at: dict[KeyPath, KeyPath] = field(default_factory=dict)
    """For the parts of `contents` that the file has under other keys."""
    in_sheet: dict[KeyPath, str] = field(default_factory=dict)
    """The sheet and row of each card that came from one."""

    @cached_property
    def pack(self) -> "Pack":
        """Its contents, if it is a pack. Decoding takes most of the memory, so it is done once."""
        from games.engine.codec import decode
        from games.packs.model import Pack

        return decode(Pack, self.contents)

    def text(self) -> str:
        from unicodedata import normalize

        text, encoding = self._read(read_text)
        note = f"not in UTF-8, so its encoding was guessed: {encoding}"
        if encoding.startswith("Windows") and note not in self.notes:
            self.notes.append(note)
        return normalize("NFC", text)

    def companion(self, name: str) -> Path | None:
        found = self.new_parts.get(name.lower())
        found = found or (self.find(name) if self.find else beside(self.file, name))
        if found:
            self.companions[name] = found
        return found

    def keep_to_time(self) -> None:
        if thread_time() - self.started > LONGEST_READING:
            raise self.give_up(
                say("too large to read in {most} seconds; make it smaller", most=LONGEST_READING)
            )

    def is_late(self) -> bool:
        return thread_time() - self.started > LONGEST_CHECK

    def data(self) -> bytes:
        return self._read(read_bytes)

    def _read(self, reader: Callable[[Path, int], T]) -> T:
        try:
            if not self.file.is_file():
                raise self.give_up("not a file" if self.file.exists() else "no such file")
            return reader(self.file, LARGEST_FILE)
        except FileError as error:
            raise self.give_up(error.cause) from None

    def fault(self, where: KeyPath | Cell | int, cause: str) -> None:
        if len(self.problems) >= MOST_PROBLEMS:
            raise self.give_up(say("stopped after {most} problems", most=MOST_PROBLEMS))
        if (problem := self._problem(where, cause)) not in self.problems:
            self.problems.append(problem)

    def warn(self, where: KeyPath | Cell | int, cause: str) -> None:
        if len(self.warnings) > MOST_WARNINGS:
            return
        if len(self.warnings) == MOST_WARNINGS:
            where, cause = 0, say("there are more warnings than these {most}", most=MOST_WARNINGS)
        if (warning := self._problem(where, cause)) not in self.warnings:
            self.warnings.append(warning)

    def has_warned_of(self, keys: KeyPath) -> bool:
        place = self._problem(keys, "").place
        return any(each.place == place for each in self.warnings)

    def give_up(self, cause: str, where: KeyPath | Cell | int = 0) -> UnreadableError:
        self.problems.append(self._problem(where, cause))
        return UnreadableError()

    def sort(self) -> None:
        for found in self.problems, self.warnings:
            found.sort(key=lambda problem: (not problem.line, problem.tab, problem.line))

    def place_of(self, keys: KeyPath) -> str:
        """`line 12`, or `cards.csv, row 3`."""
        return self.in_sheet.get(keys[:2]) or self._problem(keys, "")._replace(column="").place

    def _nearest(self, keys: KeyPath, places: Mapping[KeyPath, T]) -> T | None:
        keys = (*self.written_at.get(keys[:2], keys[:2]), *keys[2:])
        known = (keys[:length] for length in range(len(keys), 0, -1))
        return next((places[path] for path in known if path in places), None)

    def _problem(self, where: KeyPath | Cell | int, cause: str) -> Problem:
        if isinstance(where, int):
            return Problem(self.file, cause, where, self.unit, self.tab if where else "")
        if cell := where if isinstance(where, Cell) else self._nearest(where, self.cells):
            return Problem(self.file, cause, cell.row, "row", cell.tab, cell.column)
        sheet = self.in_sheet.get(where[:2])
        return Problem(
            self.file,
            joined(": ", [sheet, cause]) if sheet else cause,
            self._nearest(where, self.lines) or 0,
            self.unit,
        )


def raise_first_problem(reports: Iterable[FileReport]) -> None:
    """In one line, for a command that cannot go on."""
    if problems := [problem for report in reports for problem in report.problems]:
        more = f" (and {len(problems) - 1} more: see automabox pack check)" if problems[1:] else ""
        raise UserError(f"{problems[0]}{more}")
