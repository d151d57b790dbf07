"""Arguments that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from platformdirs import user_data_path


def default_data_dir() -> Path:
    return user_data_path("automabox", appauthor=False)


def add_data_dir_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=lambda text: Path(text).expanduser(),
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


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"expected a whole number above 0, found {text!r}")
    return int(text)
