"""Play on this computer, in a window or in the terminal."""

import argparse
import io
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from firmware.cli.common import add_game_arguments, path, user_data_dir
from firmware.cli.language_flag import add_language_argument
from firmware.cli.starting import starting_up
from firmware.config import Config, find_board, load_config
from firmware.errors import UserError
from firmware.phone.address import LOOPBACK, Serving
from hal.boards import BOARDS, DEFAULT_BOARD
from hal.protocols import Speaker

if TYPE_CHECKING:
    from firmware.device.device import Device
    from simulator.box import VirtualBox
    from simulator.recording import Recording

FrontEnd = Callable[["Device", "VirtualBox"], None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    front_end = parser.add_mutually_exclusive_group()
    front_end.add_argument("--terminal", action="store_true", help="play in the terminal")
    front_end.add_argument(
        "--headless", action="store_true", help="read one key a line, and answer each with JSON"
    )
    parser.add_argument(
        "--board", metavar="NAME", help=f"{', '.join(BOARDS)} (default: {DEFAULT_BOARD.name})"
    )
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="take the board and printer from a box's config"
    )
    about = "where saves and settings are kept (default: your own data folder)"
    parser.add_argument("--data-dir", type=path, metavar="DIR", help=about)
    parser.add_argument("--game", help="start this game at once, instead of resuming")
    add_game_arguments(parser)
    add_language_argument(parser)
    parser.add_argument(
        "--phone", type=int, metavar="PORT", help="serve the phone page on loopback (0: any port)"
    )
    parser.add_argument("--frames", type=Path, metavar="DIR", help="save each frame as a PNG")
    parser.add_argument("--paper", type=Path, metavar="FILE", help="save the printer's bytes")
    parser.add_argument(
        "--speech", type=Path, metavar="DIR", help="switch the voice on, and save what it says"
    )


def run(args: argparse.Namespace) -> int:
    with starting_up():
        play, device, box, recording = _build(args)
    with closing(device), suppress(KeyboardInterrupt):
        play(device, box)
    recording.check()
    return 0


def _build(args: argparse.Namespace) -> tuple[FrontEnd, "Device", "VirtualBox", "Recording"]:
    from firmware.device.build import NewGame, build_device
    from simulator.box import PRINTER, VirtualBox, with_buzzer_and_knob
    from simulator.headless import still_clock
    from simulator.recording import Recording

    config = load_config(args.config) if args.config else Config()
    board = config.board if args.board is None else find_board(args.board)
    if args.game is None and (args.option or args.seed is not None):
        raise UserError("--option and --seed set up a new game: add --game GAME")
    if args.phone is not None and not 0 <= args.phone <= 65535:
        raise UserError(f"--phone takes a port from 0 to 65535, not {args.phone}")
    start = None if args.game is None else NewGame(args.game, args.option, args.seed)
    play = _play_headless if args.headless else _front_end(terminal=args.terminal)
    if in_the_window := play.__module__ == "simulator.window":
        board = with_buzzer_and_knob(board)
    recording = Recording(args.frames, args.paper, args.speech)
    box = VirtualBox(
        board,
        config.printer or PRINTER,
        record_frame=recording.add_frame,
        record_paper=recording.add_paper,
        sleep=(lambda seconds: None) if args.headless else time.sleep,
    )
    clock = still_clock if args.headless else time.monotonic

    def power_off() -> None:
        device.loop.stop()

    def open_speaker() -> Speaker:
        from simulator import speech

        keep = recording.add_speech if args.speech else None
        return speech.open_speaker(config.voice, keep, in_the_window=in_the_window)

    device = build_device(
        box.hardware,
        args.data_dir or user_data_dir(),
        start=start,
        clock=clock,
        buzzer=box.buzzer,
        usb_keys=box.usb_keys,
        open_speaker=open_speaker if in_the_window or args.speech else None,
        speaks_at_once=bool(args.speech),
        language=args.language,
        phone=Serving(LOOPBACK, args.phone or 0, at_once=args.phone is not None),
        power_off=None if args.headless else power_off,  # a script ends with its input
    )
    if not args.headless and device.page and (address := device.page.pairing_address()):
        print(f"The phone page is at {address}")
    return play, device, box, recording


def _play_headless(device: "Device", box: "VirtualBox") -> None:
    from simulator import headless

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    headless.play(device, box, sys.stdin)


def _may_have_desktop() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, names))


def _front_end(*, terminal: bool) -> FrontEnd:
    if not terminal and _may_have_desktop() and find_spec("pygame"):
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from simulator import window

        if window.can_open():
            return window.play
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        lacking = "terminal" if terminal else "desktop or terminal"
        raise UserError(f"there is no {lacking} to play in: scripts use 'automabox sim --headless'")
    from simulator.terminal import play

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the terminal is put back
    return play
