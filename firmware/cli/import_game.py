"""automabox import"""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from firmware.cli.common import add_data_dir_argument, tell
from firmware.cli.saves import tell_of_mending
from firmware.errors import UserError
from firmware.library.library import Library
from firmware.play.game_file import WholeGame, add_game, read_game
from firmware.store import PLAYING, RECORD, DamageError, Store


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="from automabox export --game")
    add_data_dir_argument(parser)


def run(args: Namespace) -> int:
    game = read_game(args.file, Library())
    with closing(Store.open(args.data_dir)) as store:
        try:
            _add(store, game)
        except DamageError:
            store.mend()
            _add(store, game)
        tell_of_mending(store)
    return 0


def _add(store: Store, game: WholeGame) -> None:
    waiting = store.games(PLAYING)
    saved, is_new = add_game(store, game)
    if not store.saving:
        raise UserError("cannot write the saves: is the disk full or read-only?")
    if saved in store.games(RECORD):
        tell(f"Already here: the result of {saved.title}, as game {saved.id}.")
        return
    how = "Imported" if is_new else "Already here:"
    step = store.step_on_show(saved)
    tell(f"{how} {saved.title} as game {saved.id}. The box opens on step {step}.")
    for each in waiting:
        if each not in store.games(PLAYING):
            print(f"Game {each.id} was in progress. It is kept under Records, Set aside.")
