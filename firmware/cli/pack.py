"""automabox pack"""

from argparse import ArgumentParser, Namespace
from functools import partial
from io import BytesIO
from pathlib import Path

from firmware.cli.common import add_data_dir_argument
from firmware.errors import UserError
from firmware.files import write_whole
from firmware.library import folders, installing, managing
from firmware.library.archives import CREDITS
from firmware.library.library import PACKS, Library, is_a_pack
from firmware.library.options import parse_options
from firmware.library.packs.reading import read_pack
from firmware.panel.pack_fit import add_warnings
from firmware.paths import PACK_FOLDERS
from games.kit import counted, listed

PANELS = "128x64", "256x64", "128x128", "250x122", "264x176"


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
            "files",
            nargs="+",
            type=Path,
            metavar="FILE",
            help="a .csv, .xlsx, .toml or .zip, or a folder",
        )
    preview = action("preview", _preview, "draw every card and branch of a pack to one PNG")
    preview.add_argument("file", metavar="FILE", help="a pack's path, or an added pack's name")
    preview.add_argument("--output", "-o", type=Path, metavar="PNG", help="default: NAME.png")
    preview.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    where = preview.add_mutually_exclusive_group()
    where.add_argument("--size", choices=PANELS, default=PANELS[0], help="default: %(default)s")
    where.add_argument("--slips", action="store_true", help="as the printer would print them")
    action("list", _list, "list the games, edited data and broken files")
    remove = action("remove", _remove, "delete an added pack, or a game's edited data")
    remove.add_argument("name", metavar="NAME")
    about = "write a pack as one zip file, or a built-in game's data files into DIR/GAME"
    export = action("export", _export, about)
    export.add_argument("game", metavar="GAME", help="a name, or a pack's path")
    export.add_argument("folder", type=Path, metavar="FILE.zip|DIR")
    for key in CREDITS:
        export.add_argument(f"--{key}", default="", help="in place of the pack's own")


def run(args: Namespace) -> int:
    return int(args.act(args, Library([args.data_dir / PACKS, *PACK_FOLDERS])))


def _check(args: Namespace, library: Library) -> int:
    return _tell(managing.check(args.files, library, add_warnings))


def _add(args: Namespace, library: Library) -> int:
    return _tell(managing.add(args.files, library, args.data_dir / PACKS, add_warnings))


def _tell(verdict: managing.Verdict) -> int:
    print(*verdict.lines, sep="\n")
    return int(not verdict.ok)


def _remove(args: Namespace, library: Library) -> int:
    packs = args.data_dir / PACKS
    for file in folders.pack_files(PACK_FOLDERS) if args.name not in managing.added(packs) else ():
        if folders.pack_name(file) == args.name:
            raise UserError(f"{args.name} was not added with pack add; delete {file} instead")
    for file in managing.remove(args.name, packs):
        print(folders.printable(f"Removed {file}"))
    return 0


def _preview(args: Namespace, library: Library) -> int:
    from firmware.tools import pack_preview
    from simulator.paper import draw_roll

    game = library.game(args.file)
    if not is_a_pack(game):
        raise UserError(f"{args.file} is not a pack")
    width, height = map(int, args.size.split("x"))
    on_panel = partial(pack_preview.pages_on_panel, (width, height))
    draw = partial(pack_preview.as_a_slip, game.title, draw_roll) if args.slips else on_panel
    report, options = read_pack(library.pack_file(args.file)), parse_options(game, args.option)
    given = {pair.partition("=")[0].strip().lower() for pair in args.option}
    tiles, whole = pack_preview.tiles_of(report, {key: options[key] for key in given}, draw)
    output, png = args.output or Path(f"{game.name}.png"), BytesIO()
    if output.suffix.lower() != ".png":
        raise UserError(f"{output}: the preview's name must end in .png")
    pack_preview.contact_sheet(tiles).save(png, "PNG")
    write_whole(output, png.getvalue())
    print(f"{output}: {counted(len(tiles), 'picture')}{'' if whole else ', and no room for more'}")
    return 0


def _list(args: Namespace, library: Library) -> int:
    entries = library.entries()
    width = max(len(entry.name) for entry in entries)
    for name, title, file, problems in entries:
        what = f"broken: {problems[0]}" if problems else title or "edited data"
        print(folders.printable(f"{name:{width}}  {what}{f'  ({file})' if file else ''}"))
    return 0


def _export(args: Namespace, library: Library) -> int:
    game, is_one_file = library.game(args.game), args.folder.suffix.lower() == folders.ZIP
    if is_one_file != is_a_pack(game):
        wanted = "a folder for its data files" if is_one_file else "a file name that ends in .zip"
        raise UserError(f"to export {args.game}, give {wanted}")
    if is_one_file:
        report = read_pack(library.pack_file(args.game))
        credits = {
            key: getattr(args, key) or report.contents["outline"].get(key, "") for key in CREDITS
        }
        write_whole(args.folder, installing.as_one_file(report, credits))
        print(folders.printable(f"Wrote {game.title} to {args.folder}"))
        if lacking := [key for key in CREDITS if not credits[key]]:
            flags = " ".join(f"--{key} TEXT" for key in lacking)
            print(f"It has no {listed(lacking, 'or')}: add {flags}")
        return 0
    files = installing.export_data(game, args.folder)
    print(*files, f"Edit them, then: automabox pack add {files[0].parent}", sep="\n")
    return 0
