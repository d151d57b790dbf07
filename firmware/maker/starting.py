"""What a draft starts from: one of four shapes, an example, or any pack's file."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from firmware.library import archives, folders
from firmware.library.packs import columns, grids
from firmware.library.packs.card_list import title_from
from firmware.library.packs.legend import Setting, Symbol
from firmware.library.packs.legend_settings import names_of
from firmware.library.packs.legend_workbook import legend_in
from firmware.library.packs.reading import read_pack
from firmware.library.packs.sheet import WORDS_FOR_YES
from firmware.library.packs.workbook import tabs_of
from firmware.library.reports import FileReport, UnreadableError, raise_first_problem
from firmware.maker.draft import SYMBOLS, Draft, Grid, roles_of
from firmware.typed_text import as_name, one_line, parse_toml
from games.kit import say
from games.kit.rewording import Words

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"

Started: TypeAlias = tuple[Draft, dict[str, bytes]]
"""With its pictures."""


def _deck(*headings: str, blank_cards: int = 0) -> list[Grid]:
    rows = [[""] * len(headings) for _ in range(blank_cards)]
    return [Grid([*headings], [*map(str.lower, headings)], rows)]


def _plain(words: Words) -> Draft:
    return Draft(_deck("Title", "Text", "Count", blank_cards=1))


def _of_symbols(words: Words) -> Draft:
    return Draft(_deck("Title", SYMBOLS.title(), "Count", blank_cards=1), [Symbol("")])


def _priorities(words: Words) -> Draft:
    symbols = [
        Symbol("A", text=words(say("It takes the best free space.")), adds="points +3", cannot="B"),
        Symbol("B", text=words(say("It takes a card.")), adds="points +1", cannot="C"),
        Symbol("C", text=words(say("It passes."))),
    ]
    settings = [Setting("Each turn", "A"), Setting("Score", "points")]
    return Draft(_deck("Title", SYMBOLS.title(), "Count"), symbols, settings)


def _die(words: Words) -> Draft:
    symbols = [
        Symbol("A", "dice-6", words(say("It rolls {d6}."))),
        Symbol("B", text=words(say("It takes a card.")), adds="points +1", only_if="d6 <= 3"),
        Symbol(
            "C",
            text=words(say("It takes the best free space.")),
            adds="points +3",
            only_if="d6 >= 4",
        ),
    ]
    settings = [Setting("Each turn", "A, B, C"), Setting("Score", "points")]
    return Draft(_deck("Title", SYMBOLS.title(), "Count"), symbols, settings)


SHAPES: dict[str, Callable[[Words], Draft]] = {
    "symbols": _of_symbols,
    "plain": _plain,
    "priorities": _priorities,
    "die": _die,
}


def from_shape(shape: Callable[[Words], Draft], words: Words) -> Started:
    draft = shape(words)
    draft.settings.insert(0, Setting("Title", words(say("My automa"))))
    return draft, {}


def examples() -> dict[str, Path]:
    """Of one that is there in two forms, the legend, which has forms to edit it."""
    files = [*folders.pack_files([EXAMPLES]), *folders.pack_files([EXAMPLES / "legends"])]
    return dict(sorted({folders.pack_name(file): file for file in files}.items()))


def from_file(file: Path) -> Started:
    """A pack with problems opens too, for as long as its rows can be made out."""
    report = read_pack(file)
    kinds = folders.TOML, *folders.SHEETS
    with TemporaryDirectory() as scratch:
        main = _unpacked(file, Path(scratch)) if file.suffix.lower() == folders.ZIP else file
        if main.suffix.lower() not in kinds:
            raise_first_problem([report])
        opened = FileReport(main)
        with suppress(UnreadableError):
            draft = _from_toml(opened) if main.suffix.lower() == folders.TOML else _legend(opened)
        raise_first_problem([opened])
        parts = (report if main is file else read_pack(main)).companions
        pictures = {
            n: f.read_bytes() for n, f in parts.items() if n.lower().endswith(folders.PICTURES)
        }
    if draft.rules is None:
        outline = {"title": title_from(main.stem)} | report.contents.get("outline", {})
        given = {each.name.lower() for each in draft.settings if each.value}
        wanted = [k for k in ("title", *archives.CREDITS) if outline.get(k) and k not in given]
        draft.settings[:0] = [Setting(key.title(), outline[key]) for key in wanted]
    for grid in draft.grids:
        _spell_yes_in_english(grid)
    draft.began_as = [folders.pack_name(file), draft.title]
    return draft, pictures


def _spell_yes_in_english(grid: Grid) -> None:
    """The page's switches know no other language."""
    switches = [n for n, role in enumerate(grid.roles) if role in ("reshuffle", "once")]
    for cells, column in product(grid.rows, switches):
        if as_name(cells[column]) in WORDS_FOR_YES:
            cells[column] = "yes"


def _unpacked(file: Path, folder: Path) -> Path:
    files = archives.unpacked(file)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder / archives.main_among(file, files)


def _legend(report: FileReport) -> Draft:
    legend = legend_in(report) if report.file.suffix.lower() == folders.XLSX else None
    if not legend:
        return Draft([_grid(report, "", alone=True)])
    rows = [card.cells for card in legend.cards]
    grid = Grid(legend.columns, roles_of(legend.columns, rows, legend.symbols), rows)
    names = (name.replace("set_up", "set-up").replace("_", " ") for name in names_of(legend))
    return Draft(
        [grid] if rows else _deck("Title", SYMBOLS.title(), "Count"),
        [replace(each, row=0) for each in legend.symbols],
        [
            replace(s, name=n.capitalize(), row=0)
            for n, s in zip(names, legend.settings, strict=True)
        ],
    )


def _grid(report: FileReport, tab: str, *, alone: bool) -> Grid:
    report.unit = "row"
    if report.file.suffix.lower() == folders.XLSX:
        _, header, below = grids.from_workbook(report, tab, alone=alone)
    else:
        _, header, below = grids.from_text(report, alone=alone)
    rows = [[*cells, *[""] * len(header)][: len(header)] for _, cells in below if any(cells)]
    roles = {n: role for role, n in columns.roles_in(header, alone=alone).items() if role != "id"}
    return Grid(header, [roles.get(n, "") for n in range(len(header))], rows)


def _from_toml(report: FileReport) -> Draft:
    text, values = report.text(), {}
    with suppress(ValueError, RecursionError):
        values = parse_toml(text)[0]
    sheets = []
    for name, tab in dict.fromkeys(_sheets_in(values)):
        if file := folders.beside(report.file, name):
            inner = FileReport(file, problems=report.problems)
            grid = _grid(inner, tab, alone=False)
            tabs = tabs_of(inner) if file.suffix.lower() == folders.XLSX else {}
            own_tab = (n for n, each in tabs.items() if grid.columns in each.rows.values())
            sheets.append(replace(grid, file=name, tab=tab or next(own_tab, "")))
    sheets = list({(each.file, each.tab.lower()): each for each in sheets}.values())
    return Draft(sheets, rules=text.split("\n"))


def _sheets_in(table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each with its tab."""
    own = {as_name(key): value for key, value in table.items()}
    if isinstance(sheet := own.get("sheet"), str):
        yield one_line(sheet), one_line(str(own.get("tab", "")))
    for value in table.values():
        if isinstance(value, dict):
            yield from _sheets_in(value)
