"""automabox make"""

import signal
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode

from firmware.cli.common import path, user_data_dir
from firmware.cli.language_flag import add_language_argument
from firmware.config import find_board
from firmware.errors import UserError
from firmware.phone.address import LOOPBACK, Serving
from hal.boards import BOARDS, DEFAULT_BOARD


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a pack to start from")
    parser.add_argument("--no-browser", action="store_true", help="only serve it")
    parser.add_argument("--port", type=int, default=0, help="on loopback (default: any free one)")
    about = f"whose panel to draw: {', '.join(BOARDS)} (default: %(default)s)"
    parser.add_argument("--board", default=DEFAULT_BOARD.name, metavar="NAME", help=about)
    about = "where drafts and packs are kept (default: the simulator's own folder)"
    parser.add_argument("--data-dir", type=path, metavar="DIR", help=about)
    add_language_argument(parser)


def run(args: Namespace) -> int:
    from firmware.device.build import build_device
    from firmware.maker.shelf import Shelf
    from firmware.maker.starting import from_file
    from simulator.box import VirtualBox

    if not 0 <= args.port <= 65535:
        raise UserError(f"--port takes a port from 0 to 65535, not {args.port}")
    started = from_file(args.file) if args.file else None
    box = VirtualBox(find_board(args.board), sleep=lambda seconds: None)
    data_dir, serving = args.data_dir or user_data_dir(), Serving(LOOPBACK, args.port, at_once=True)
    device = build_device(box.hardware, data_dir, language=args.language, phone=serving)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(device), suppress(KeyboardInterrupt):
        assert device.page
        assert device.page.site
        query = {"code": device.page.site.pairing.code()}
        query |= {"draft": Shelf(data_dir).add(*started)} if started else {}
        address = f"http://{device.page.host()}/make?{urlencode(query)}"
        print(f"The maker is at {address}\nCtrl-C stops it. Your drafts are kept.", flush=True)
        if not args.no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()  # some wait
        while device.loop.running:
            device.loop.pump(1)  # Windows delivers Ctrl-C only between waits
    return 0
