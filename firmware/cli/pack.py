"""automabox pack"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from firmware.catalogue import PACKS, Catalogue
from firmware.cli.common import add_data_dir_argument
from firmware.errors import UserError
from firmware.packs import folders, installing
from firmware.packs.advice import add_warnings
from firmware.packs.overrides import read_overrides
from firmware.packs.problems import Reading
from firmware.packs.reading import edited_data, read_pack
from firmware.places import PACK_FOLDERS
from firmware.store.saves import Store
from games.kit import Game, counted, listed


class Checked(NamedTuple):
    reading: Reading
    overrides: Game[Any, Any] | None = None


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, act: object, summary: str) -> ArgumentParser:
        each = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        each.set_defaults(act=act)
        add_data_dir_argument(each)
        return each

    for name, act, summary in (
        ("check", _check, "name each problem in a pack or in a game's edited data"),
        ("add", _add, "check it, then install it"),
    ):
        action(name, act, summary).add_argument(
            "files", nargs="+", type=Path, metavar="FILE", help="a .csv, a .toml or a folder"
        )
    action("list", _list, "list the games, edited data and broken files")
    export = action("export", _export, "write a game's data files into DIR/GAME, for editing")
    export.add_argument("game", metavar="GAME")
    export.add_argument("folder", type=Path, metavar="DIR")


def run(args: Namespace) -> int:
    with closing(Store.open(None)) as store:
        return int(args.act(args, Catalogue(store, [args.data_dir / PACKS, *PACK_FOLDERS])))


def _check(args: Namespace, catalogue: Catalogue) -> int:
    return int(not _report([each for path in args.files for each in _read(catalogue, path)]))


def _add(args: Namespace, catalogue: Catalogue) -> int:
    checked = [each for path in args.files for each in _read(catalogue, path)]
    if not _report(checked):
        print("Nothing was added.")
        return 1
    packs = args.data_dir / PACKS
    for reading, game in checked:
        if game:
            target = installing.install_data_file(game, reading.file, packs)
            print(f"New games of {game.title} will use {target}")
        else:
            target = installing.install_pack(reading.file, packs)
            print(f"Added the game {folders.pack_name(target)} as {target}")
    return 0


def _list(args: Namespace, catalogue: Catalogue) -> int:
    entries = catalogue.entries()
    width = max(len(entry.name) for entry in entries)
    for name, title, file, problems in entries:
        what = f"broken: {problems[0]}" if problems else title or "edited data"
        print(f"{name:{width}}  {what}{f'  ({file})' if file else ''}")
    return 0


def _export(args: Namespace, catalogue: Catalogue) -> int:
    files = installing.export_data(catalogue.game(args.game), args.folder)
    print(*files, f"Edit them, then: automabox pack add {files[0].parent}", sep="\n")
    return 0


def _read(catalogue: Catalogue, path: Path) -> Iterator[Checked]:
    edited = edited_data(catalogue, path)
    if edited and edited[1]:
        game, files = edited
        installed = [each.file for each in catalogue.overrides(game) if not each.problems]
        readings = read_overrides(game, [*files, *installed])
        yield from (Checked(reading, game) for reading in readings if reading.file in files)
    elif path.is_dir():
        games = [each for each in folders.entries(path) if each.is_dir()]
        inside = [*folders.pack_files([path]), *(f for f in games if edited_data(catalogue, f))]
        if not inside:
            raise UserError(f"{path}: there is no .csv or .toml file in this folder")
        yield from (checked for each in inside for checked in _read(catalogue, each))
    else:
        reading = read_pack(path)
        if not reading.problems:
            add_warnings(reading)
        yield Checked(reading)


def _report(checked: list[Checked]) -> bool:
    """Returns whether all is well."""
    for reading, game in checked:
        for problem in reading.problems:
            print(problem)
        for warning in reading.warnings:
            print(warning._replace(cause=f"warning: {warning.cause}"))
        if reading.problems:
            verdict = counted(len(reading.problems), "problem")
        else:
            verdict = f"OK, {f'data for {game.title}' if game else _summary(reading.contents)}"
        print(f"{reading.file}: {verdict}")
    return not any(reading.problems for reading, _ in checked)


def _summary(pack: dict[str, Any]) -> str:
    cards = counted(sum(card.get("count", 1) for card in pack["cards"]), "card")
    levels = pack["outline"]["levels"]
    return f"{pack['outline']['title']}, {cards}" + f", levels {listed(levels)}" * bool(levels)
