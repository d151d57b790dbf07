"""automabox bench"""

import json
import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import PIL

from firmware.cli.common import path
from firmware.tools.bench import (
    ageing,
    looking_back,
    making,
    many_packs,
    phones,
    presses,
    saving,
    speech,
    startup,
)
from firmware.tools.bench.figure import Figure
from games import BUILT_IN


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="report as one JSON object")
    parser.add_argument("--quick", action="store_true", help="fewer repeats, so rougher figures")
    parser.add_argument(
        "--scratch",
        type=path,
        metavar="DIR",
        help="a folder on the disk to measure (default: the temporary one, which may be in memory)",
    )


def run(args: Namespace) -> int:
    machine = {
        "machine": platform.machine(),
        "python": platform.python_version(),
        "pillow": PIL.__version__,
    }
    figures = []
    if not args.json:
        print(", ".join(f"{key} {value}" for key, value in machine.items()))
        print(f"{'figure':30}{'value':>9}{'baseline':>10}{'ratio':>7}{'limit':>7}")
    with TemporaryDirectory(prefix="automabox-bench-", dir=args.scratch) as scratch:
        for figure in _measure(Path(scratch), quick=args.quick):
            figures.append(figure.to_plain())
            if not args.json:
                print(_row(figure), flush=True)
    if args.json:
        print(json.dumps({**machine, "figures": figures}))
    return 0


def _measure(scratch: Path, *, quick: bool) -> Iterator[Figure]:
    for game in BUILT_IN:
        yield presses.key_to_bus(scratch / "keys", game, 1 if quick else 5)
    for game in BUILT_IN:
        yield from saving.presses_that_save(scratch / "saves" / game, game, 1 if quick else 5)
    yield from presses.bus_bytes(scratch / "bus", BUILT_IN)
    for game in BUILT_IN:
        yield from startup.start_and_memory(scratch / game, game, 1 if quick else 21)
    most_words = "fully-automated"
    yield from startup.start_in_each_language(scratch / "languages", most_words, 1 if quick else 21)
    yield from ageing.resume_and_undo(scratch, 1000, 5 if quick else 41)
    yield many_packs.new_game_menu(scratch / "packs", 100, 3 if quick else 21)
    yield from phones.figures(scratch / "phones", 20 if quick else 300)
    yield from making.figures(scratch / "making", 5 if quick else 100)
    yield from speech.speech_start(scratch / "speech", "rajas")
    yield looking_back.recap(3 if quick else 21)
    yield looking_back.coach(1 if quick else 10)
    yield from ageing.idle(scratch / "idle", 0.2 if quick else 3)


def _row(figure: Figure) -> str:
    baseline = "" if figure.baseline is None else f"{figure.baseline:.2f}"
    ratio = "" if figure.ratio is None else f"{figure.ratio:.2f}"
    numbers = f"{figure.value:9.2f}{baseline:>10}{ratio:>7}{figure.limit:7.2f}"
    return f"{figure.name:30}{numbers}  {figure.unit}{'' if figure.met else '  OVER'}"
