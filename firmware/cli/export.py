"""automabox export"""

from argparse import ArgumentParser, Namespace
from codecs import BOM_UTF8
from pathlib import Path

from firmware.cli.common import add_data_dir_argument, is_a_file, write_out
from firmware.cli.saves import reading_saves, status_after
from firmware.errors import UserError, unknown
from firmware.play.records import Records
from firmware.store import FINISHED, ON_SHOW, PLAYING, RECORD, REPLACED, SavedGame, Store
from games.kit import counted

LAST = "last"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="default, or -: standard output. A name that ends in .json implies --game last",
    )
    parser.add_argument(
        "--game",
        help=f"write one game instead of the results: '{LAST}', a game's name, or an id",
    )
    parser.add_argument(
        "--bg-stats",
        action="store_true",
        help="print the link that logs a finished game in BG Stats: the latest, or that of --game",
    )
    add_data_dir_argument(parser)


def run(args: Namespace) -> int:
    if args.bg_stats:
        return _print_the_link(args)
    suffix = args.file.suffix.lower() if args.file else ""
    which = args.game or (LAST if suffix == ".json" else None)
    if which and suffix == ".csv":
        raise UserError(f"one game is written as JSON, so it cannot go into {args.file}")
    with reading_saves(args.data_dir) as store:
        records = Records(store)
        if which:
            saved = _find(store, which)
            write_out(args.file, records.game_file(saved), f"game {saved.id}, {saved.title},")
            return status_after(store)
        data = records.results_file()
        if not is_a_file(args.file):
            data = data.removeprefix(BOM_UTF8)
        write_out(args.file, data, counted(len(records.results()), "result"))
        return status_after(store)


def _print_the_link(args: Namespace) -> int:
    from firmware.library.library import Library
    from firmware.play.session import Session

    which = args.game or LAST
    with reading_saves(args.data_dir) as store:
        session = Session(store, Library())
        results = session.records.results()
        chosen = [saved for saved in results if which in (LAST, saved.name, str(saved.id))]
        if not chosen:
            unfinished = _find(store, which)
            raise UserError(f"game {unfinished.id}, {unfinished.title}, is not finished")
        link = session.recap(chosen[0]).link
        write_out(args.file, f"{link}\n".encode(), f"the link to game {chosen[0].id}")
        return status_after(store)


def _find(store: Store, which: str) -> SavedGame:
    games = store.games(PLAYING, FINISHED, REPLACED, RECORD)
    if not games:
        raise UserError("no game has been saved yet")
    games.sort(key=lambda saved: saved.id != store.setting(ON_SHOW))
    for saved in games:
        if which in (LAST, saved.name, str(saved.id)):
            return saved
    if which.isdecimal():
        raise UserError(f"there is no game {which}")
    raise unknown("saved game", which, dict.fromkeys([LAST, *(saved.name for saved in games)]))
