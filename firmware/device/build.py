"""Puts the device together from its parts."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from firmware.device.device import Device
from firmware.device.loop import EventLoop
from firmware.device.panel_output import PanelOutput
from firmware.device.workers import PrintWorker
from firmware.errors import UserError
from firmware.library.library import PACKS, Library
from firmware.library.options import parse_options
from firmware.menus.build import build_navigator
from firmware.menus.navigator import Navigator
from firmware.menus.screen import tell
from firmware.panel.layout.panels import panel_for
from firmware.paper.printing import PRINTING_NOW
from firmware.phone.address import Serving
from firmware.phone.device_hooks import DeviceHooks
from firmware.phone.page import PhonePage
from firmware.play.session import Session
from firmware.sound import TROUBLE
from firmware.store import DamageError, Store
from firmware.voice import ORDERS
from games.kit import say
from hal.protocols import Buzzer, Hardware, Speaker, UsbKeys

if TYPE_CHECKING:
    from firmware.play.recap import Recap

EPAPER_TIMER_STEP = 30
FAILED_STARTS = "failed-starts"
"""A file with a byte for each start since the last that showed a frame."""
MOST_FAILED_STARTS = 3
PACK_TITLES = "pack-titles"
LOG_NAME = "errors.log"
LOG_LIMIT = 256 * 1024


class NewGame(NamedTuple):
    game: str
    options: Sequence[str] = ()
    seed: int | None = None


def build_device(
    hardware: Hardware,
    data_dir: Path,
    *,
    start: NewGame | None = None,
    clock: Callable[[], float] = time.monotonic,
    pack_folders: Sequence[Path] = (),
    power_off: Callable[[], None] | None = None,
    buzzer: Buzzer | None = None,
    usb_keys: UsbKeys | None = None,
    open_speaker: Callable[[], Speaker] | None = None,
    speaks_at_once: bool = False,
    language: str = "",
    phone: Serving | None = None,
) -> Device:
    """A device that shows its first frame: a new game if `start` names one, else the last."""

    def printed(trouble: str) -> None:
        def tell() -> None:
            if trouble or navigator.notice.text == PRINTING_NOW:
                navigator.notice.show(trouble)
            if trouble:
                navigator.sound.cue(TROUBLE)

        device.post(tell)

    def speaker_that_reports() -> Speaker:
        assert open_speaker
        speaker = open_speaker()
        speaker.listen(lambda trouble: device.post(lambda: navigator.voice.spoke(trouble)))
        return speaker

    def print_recap(recap: "Recap") -> bool:
        device.post(lambda: navigator.printing.print_recap(recap))
        return printer is not None

    report_bug, loop = partial(log_bug, data_dir / LOG_NAME), EventLoop(clock)
    keys, display, printer = hardware
    store = Store.open(data_dir)
    hooks = DeviceHooks(
        post=lambda work: device.post(work),
        later=loop.post,
        notify=lambda text: navigator.notice.show(text),
        print_slips=lambda slips: device.post(lambda: navigator.printing.print_slips(slips)),
        saving=lambda: store.saving,
        clock=clock,
        report_bug=report_bug,
        data_dir=data_dir,
        ink_is_light=not display.is_epaper,
        print_recap=print_recap,
        panel_size=display.size,
    )
    try:
        paper = PrintWorker(printer, printed, report_bug) if printer else None
        timer_step = EPAPER_TIMER_STEP if display.is_epaper else 1
        library = Library([data_dir / PACKS, *pack_folders], titles_file=data_dir / PACK_TITLES)
        session = Session(store, library, language=language)
        session.clock = clock
        page = PhonePage(session, phone, hooks) if phone else None
        navigator = build_navigator(
            store,
            session,
            panel_for(*display.size)._replace(timer_step=timer_step),
            printer=paper.print if paper else None,
            buzzer=buzzer,
            open_speaker=speaker_that_reports if open_speaker else None,
            page=page,
            power_off=power_off,
            report_bug=report_bug,
        )
        if speaks_at_once:
            navigator.voice.unless_off = ORDERS
        output = PanelOutput(display, loop, report_bug)
        device = Device(loop, navigator, store, keys, output, paper, page, usb_keys)
        if page:
            page.start()
        if start:
            _start_game(navigator, store, start)
        else:
            _resume(navigator, data_dir / FAILED_STARTS)
    except BaseException:
        store.close()
        raise
    device.start()
    with suppress(OSError):
        (data_dir / FAILED_STARTS).unlink()
    return device


def _start_game(navigator: Navigator, store: Store, start: NewGame) -> None:
    """A mistake here is the command line's to report, so it is raised and not shown."""
    session = navigator.session
    game = session.library.game(start.game)
    begin = partial(session.start, game, parse_options(game, start.options), start.seed)
    try:
        begin()
    except DamageError:
        store.mend()
        begin()
    except UserError:
        raise
    except Exception:  # a bug in the game: meet it again where it becomes an error card
        navigator.do(begin)
    navigator.do()


def _resume(navigator: Navigator, starts: Path) -> None:
    failed = 0
    with suppress(OSError), starts.open("ab") as file:
        failed = file.tell()
        file.write(b".")
    if failed < MOST_FAILED_STARTS:
        navigator.do(navigator.session.resume_last)
        return
    navigator.do(navigator.session.leave)
    line = say("The last game would not open. It is still under Continue.")
    navigator.do(lambda: tell(say("Opening Home"), [line]))


def log_bug(log: Path, error: Exception) -> None:
    from traceback import format_exception

    trace = "".join(format_exception(error))
    print(trace, file=sys.stderr)
    with suppress(OSError):  # the disk may be the very trouble
        if log.exists() and log.stat().st_size > LOG_LIMIT:
            log.replace(log.with_suffix(".log.old"))
        with log.open("a", encoding="utf-8") as file:
            file.write(trace + "\n")
