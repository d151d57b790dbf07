"""automabox autoplay"""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

from firmware.cli.common import add_data_dir_argument, add_game_arguments, positive
from firmware.cli.language_flag import add_language_argument
from firmware.library.library import PACKS, Library, is_a_pack
from firmware.library.options import parse_options
from firmware.library.packs.reading import read_pack
from firmware.paths import PACK_FOLDERS
from firmware.tools.autoplay import Played, play_game, summarise
from firmware.tools.pack_report import PackReport, in_lines
from firmware.tools.transcript import Transcript
from games import BUILT_IN


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's name, or the path of a pack")
    parser.add_argument("--games", type=positive, default=100, metavar="N", help="default: 100")
    add_game_arguments(parser)
    add_data_dir_argument(parser)
    add_language_argument(parser)
    parser.add_argument("--pad", action="store_true", help="play with a number pad")
    parser.add_argument(
        "--trace", type=Path, metavar="FILE", help="write each automa decision as JSON"
    )
    parser.add_argument("--keys", type=Path, metavar="FILE", help="write each game's keys as JSON")
    parser.add_argument(
        "--transcript", type=Path, metavar="FILE", help="write each game as readable text"
    )
    parser.add_argument("--json", action="store_true", help="report as one JSON object")


def run(args: Namespace) -> int:
    # A built-in game's figures must not depend on whose computer they are measured on.
    folders = [] if args.game in BUILT_IN else [args.data_dir / PACKS, *PACK_FOLDERS]
    library = Library(folders)
    game = library.game(args.game)
    edited = library.card_data(game) if library.edited_data(game) else None
    options = parse_options(game, args.option)
    first_seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    on_pack = PackReport(read_pack(library.pack_file(args.game))) if is_a_pack(game) else None

    with _opened(args.trace) as trace, _opened(args.keys) as keys, _opened(args.transcript) as text:

        def games() -> Iterator[Played]:
            for number in range(args.games):
                told = Transcript() if text else None
                played = play_game(
                    game,
                    options,
                    first_seed + number,
                    edited,
                    args.language,
                    with_pad=args.pad,
                    transcript=told,
                )
                if told:
                    heading = f"=== Game {number + 1}, seed {first_seed + number} ==="
                    print(heading, *told.lines, "", sep="\n", file=text)
                records = on_pack.sift(played.records) if on_pack else played.records
                if trace:
                    lines = (json.dumps({"game": number, **record}) for record in records)
                    trace.writelines(line + "\n" for line in lines)
                if keys:
                    print(json.dumps({"seed": first_seed + number, "keys": played.keys}), file=keys)
                _show_progress(number + 1, args.games)
                yield played

        report = summarise(games()) | {"seed": first_seed}
    for_the_author = on_pack.summary() if on_pack else {}
    if args.json:
        print(json.dumps(report | for_the_author))
    else:
        print(*(f"{key:28}{value}" for key, value in report.items()), sep="\n")
        for line in in_lines(for_the_author) if on_pack else ():
            print(line)
    return 0 if report["finished"] == report["games"] else 1


def _opened(file: Path | None) -> AbstractContextManager[TextIO | None]:
    return file.open("w", encoding="utf-8") if file else nullcontext()


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\r{done}/{total} games", end="\n" if done == total else "", file=sys.stderr)
    elif done * 10 // total > (done - 1) * 10 // total:
        print(f"{done}/{total} games", file=sys.stderr)
