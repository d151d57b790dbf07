"""Arguments that several commands take."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from pathlib import Path
from typing import TextIO, TypeGuard

from firmware import paths
from firmware.config import DEFAULT_FILE, load_config
from firmware.errors import UserError
from firmware.files import write_whole


def default_data_dir() -> Path:
    """On a box, the box's own folder. On any other computer, the simulator's."""
    with suppress(UserError):  # `run` and `doctor` report a faulty config; the rest need none
        if configured := load_config(None).data_dir:
            return configured
    return usual_data_dir()


def usual_data_dir() -> Path:
    return paths.DATA_DIR if paths.DATA_DIR.is_dir() else user_data_dir()


def user_data_dir() -> Path:
    from platformdirs import user_data_path

    return user_data_path("automabox", appauthor=False)


def add_config_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"default: {DEFAULT_FILE}, if it exists"
    )


def add_data_dir_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=path,
        default=default_data_dir(),
        metavar="DIR",
        help="where saves and settings are kept (default: %(default)s)",
    )


def add_game_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a set-up choice of the game; may be repeated",
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same seed gives the same shuffles"
    )


def path(text: str) -> Path:
    """As in a shell, `~saves` is just a name unless there is such a user."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def tell(text: str, stream: TextIO | None = None) -> None:
    """Print a line that has words from a file in it."""
    from firmware.play.clean_text import cleaned

    print(cleaned(text.encode(errors="backslashreplace").decode()), file=stream)


def write_out(file: Path | None, data: bytes, what: str) -> None:
    """With no file, or one called `-`, to standard output."""
    from firmware.store import FILES

    if is_a_file(file):
        if file.resolve().name.lower() in FILES:
            raise UserError(f"{file} is where a box keeps its saves: choose another name")
        write_whole(file, data)
        tell(f"Wrote {what} to {file}")
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def is_a_file(file: Path | None) -> TypeGuard[Path]:
    return file is not None and str(file) != "-"


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"expected a whole number above 0, found {text!r}")
    return int(text)
