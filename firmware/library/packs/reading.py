"""Whatever a path holds, read and checked."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.errors import FileError
from firmware.library import folders
from firmware.library.packs import legend_workbook, pictures
from firmware.library.packs.card_list import read_deck
from firmware.library.packs.legend import Legend
from firmware.library.packs.legend_rules import read_legend
from firmware.library.packs.toml_pack import read_toml_pack
from firmware.library.plugins import plugin_names
from firmware.library.reports import FileReport, UnreadableError, raise_first_problem
from games import BUILT_IN
from games.packs import PackGame, game_from
from games.packs.checks import faults_in
from games.packs.limits import MOST_STEPS


def read_pack(file: Path) -> FileReport:
    return read_into(FileReport(file))


def read_into(report: FileReport, legend: Legend | None = None) -> FileReport:
    """A `legend` stands in for the report's file, which then gives only its name and folder."""
    with suppress(UnreadableError):
        if legend:
            read_legend(report, legend)
            pictures.gather(report)
        else:
            _read(report)
        if len(report.contents["steps"]) > MOST_STEPS:
            raise report.give_up(f"too many steps; the limit is {MOST_STEPS:,}")
        for keys, cause in faults_in(report.pack):
            report.fault(keys, cause)
        report.keep_to_time()
    report.sort()
    return report


def _read(report: FileReport) -> None:
    file, name = report.file, folders.pack_name(report.file)
    if file.is_dir():
        raise report.give_up("a folder of card data needs the name of its game")
    if folders.printable(file.name) != file.name:
        raise report.give_up("the file's name is not UTF-8 text; rename it")
    if not name:
        report.fault(0, "the file's name becomes the game's, so it needs a letter or a digit")
    elif name in BUILT_IN or name in plugin_names():
        report.fault(0, f"there is already a game called {name!r}; rename the file")
    if file.suffix.lower() == folders.ZIP:
        _read_archive(report)
    else:
        _read_contents(report)


def _read_contents(report: FileReport) -> None:
    file, kind = report.file, report.file.suffix.lower()
    if kind == folders.XLSX and (legend := legend_workbook.legend_in(report)):
        read_legend(report, legend)
    elif kind in folders.SHEETS:
        read_deck(report)
    elif kind == folders.TOML:
        if game := folders.game_with_data_file(report.text()):
            raise report.give_up(f"this is card data for {game}: keep it in a folder of that name")
        read_toml_pack(report)
    elif not file.exists():
        raise report.give_up("no such file")
    elif kind in folders.PICTURES:
        raise report.give_up("a picture is added together with the pack that shows it")
    else:
        raise report.give_up("not a .csv, .xlsx, .toml or .zip file; in a spreadsheet, use Save As")
    report.tabs = None
    pictures.gather(report)


def _read_archive(report: FileReport) -> None:
    from firmware.library import archives

    try:
        if not report.file.is_file():
            raise report.give_up("no such file")
        files = archives.unpacked(report.file)
        label = archives.label_in(files.get(archives.LABEL, b"{}"))
        main = archives.main_among(report.file, files)
    except FileError as error:
        raise report.give_up(error.cause) from None
    except ValueError:
        raise report.give_up(f"its {archives.LABEL} is damaged; export the pack again") from None
    file = report.file
    with TemporaryDirectory() as scratch:
        for name, data in files.items():
            Path(scratch, name).write_bytes(data)
        report.file, report.find = Path(scratch, main), None
        report.missing_advice = "it must be inside the zip file"
        try:
            _read_contents(report)
        finally:
            report.file, report.companions = file, {}
            for found in report.problems, report.warnings:
                found[:] = [each._replace(file=file) for each in found]
    report.contents["outline"] |= {key: label[key] for key in archives.CREDITS if label.get(key)}


def game_in(file: Path) -> PackGame:
    report = read_pack(file)
    raise_first_problem([report])
    return game_from(folders.pack_name(file), report.contents)
