"""A draft as the files of an ordinary pack, and as that pack once it is read."""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.library import folders
from firmware.library.packs.legend import CardRow, Legend, Symbol
from firmware.library.packs.legend_workbook import as_workbook, workbook_of
from firmware.library.packs.reading import read_into
from firmware.library.plugins import plugin_names
from firmware.library.reports import FileReport
from firmware.maker.draft import Draft, Grid
from games import BUILT_IN

FIRST_ROW = 2
UNTITLED = "my-automa"


def name_of(draft: Draft) -> str:
    name = draft.name or UNTITLED
    is_taken = name in (*BUILT_IN, *plugin_names())
    if is_taken or not folders.is_listed(Path(f"{name}{folders.TOML}")):
        return f"my-{name}"
    return name


def as_legend(draft: Draft) -> Legend:
    """Whatever is still blank is left out, and the rest keeps its row."""
    [grid] = draft.grids
    rows = {n: cells for n, cells in enumerate(grid.cells, FIRST_ROW) if "".join(cells).strip()}
    kept = [
        index
        for index, role in enumerate(grid.roles)
        if not role or any(cells[index].strip() for cells in rows.values())
    ]
    symbols = [_trimmed(each, n) for n, each in enumerate(draft.symbols, FIRST_ROW)]
    return Legend(
        [grid.columns[index] for index in kept],
        [CardRow([cells[index] for index in kept], n) for n, cells in rows.items()],
        [each for each in symbols if each != Symbol("", row=each.row)],
        [replace(s, row=n) for n, s in enumerate(draft.settings, FIRST_ROW) if s.value.strip()],
    )


def _trimmed(symbol: Symbol, row: int) -> Symbol:
    """As a workbook's cells are when it is read."""
    texts = {key: each.strip() for key, each in vars(symbol).items() if isinstance(each, str)}
    return Symbol(**texts, translations=symbol.translations, row=row)


def files_of(draft: Draft) -> dict[str, bytes]:
    """The pack's own file comes first. Pictures are not among them."""
    if draft.rules is None:
        return {name_of(draft) + folders.XLSX: as_workbook(as_legend(draft))}
    files = {name_of(draft) + folders.TOML: "\n".join(draft.rules).encode()}
    for name in dict.fromkeys(grid.file for grid in draft.grids):
        files[name] = _sheet(name, [grid for grid in draft.grids if grid.file == name])
    return files


def _sheet(name: str, grids: list[Grid]) -> bytes:
    if name.lower().endswith(folders.XLSX):
        return workbook_of({each.tab or "Cards": [each.columns, *each.cells] for each in grids})
    text, delimiter = io.StringIO(), "\t" if name.lower().endswith(".tsv") else ","
    csv.writer(text, delimiter=delimiter).writerows([grids[0].columns, *grids[0].cells])
    return text.getvalue().encode("utf-8-sig")  # with the mark, Excel too reads it as UTF-8


def read(draft: Draft, pictures: Path) -> FileReport:
    if draft.rules is None:
        return read_as(as_legend(draft), name_of(draft), pictures)
    with on_disk(draft, pictures) as report:
        return report


def read_as(legend: Legend, name: str, pictures: Path) -> FileReport:
    """With no workbook in between, which would take longer than all the rest."""
    return read_into(FileReport(pictures / f"{name}{folders.XLSX}"), legend)


@contextmanager
def on_disk(draft: Draft, pictures: Path) -> Iterator[FileReport]:
    files = files_of(draft)
    with TemporaryDirectory() as scratch:
        for name, data in files.items():
            Path(scratch, name).write_bytes(data)
        file = Path(scratch, next(iter(files)))

        def find(name: str) -> Path | None:
            return folders.beside(file, name) or folders.beside(pictures / file.name, name)

        yield read_into(FileReport(file, find=find))
