"""The manual's pictures, from the simulator: python -m simulator.gallery docs/pictures"""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageDraw

from firmware.device.build import NewGame, build_device
from firmware.device.device import Device
from firmware.tools.autoplay import play_on
from games import BUILT_IN
from hal.boards import BOARDS, DEFAULT_BOARD, Board
from hal.protocols import Key, Press
from simulator.box import VirtualBox
from simulator.paper import draw_roll

SEED = 1
GAP, GREY = 4, 110
CARDS_PER_GAME = 3
TURNS = "place", "turn", "crest"
FRAME, TABLE = 7, "#1f4d45"
OLED = "#bfe6ff", "#000000", "#16181b"
EPAPER = "#1b1b1b", "#ecebe4", "#16181b"
PAPER = "#1b1b1b", "#fffdf7", "#fffdf7"


@contextmanager
def sitting(game: str, board: Board = DEFAULT_BOARD) -> Iterator[tuple[Device, VirtualBox]]:
    box = VirtualBox(board, sleep=lambda seconds: None)
    with (
        TemporaryDirectory() as folder,
        closing(build_device(box.hardware, Path(folder), start=NewGame(game, seed=SEED))) as device,
    ):
        device.settle()
        yield device, box


def cards_of(game: str, board: Board = DEFAULT_BOARD) -> list[Image.Image]:
    """The first card of each topic in a scripted game: the turn, and then those with a picture."""
    found: dict[tuple[bool, str], Image.Image] = {}
    with sitting(game, board) as (device, box):

        def press(key: Press) -> None:
            play, screen = device.navigator.session.current, device.navigator.screen
            if play and play.run.table.pace.part != "setup" and screen.name == "card":
                glass = box.glass.picture
                kind = not play.run.prompt.picture, play.run.prompt.topic
                found.setdefault(kind, ImageChops.invert(glass) if board.is_epaper else glass)
            device.tap(key)
            device.settle()

        play_on(device.navigator, SEED, press)
    return [found[kind] for kind in sorted(found, key=lambda kind: (kind[1] not in TURNS, kind[0]))]


def side_by_side(pictures: Sequence[Image.Image], zoom: int) -> Image.Image:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    sheet = Image.new("L", (width, max(picture.height for picture in pictures) + 2 * GAP), GREY)
    x = GAP
    for picture in pictures:
        sheet.paste(picture, (x, GAP))
        x += picture.width + GAP
    return sheet.resize((sheet.width * zoom, sheet.height * zoom), Image.Resampling.NEAREST)


def window() -> Image.Image:
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    from simulator.window import Window

    with sitting("rajas") as (device, box):
        while device.navigator.screen.dialog.prompt.topic != "place":
            device.tap(Key.DRAW)
        device.tap(Key.PRINT)
        device.settle()
        shown = Window(box, device.tap)
        shown.tick()
        return Image.frombytes("RGB", shown.screen.size, pygame.image.tobytes(shown.screen, "RGB"))


def slip_of(game: str, topic: str) -> Image.Image:
    with sitting(game) as (device, box):
        while device.navigator.screen.dialog.prompt.topic != topic:
            device.tap(Key.DRAW)
        device.settle()
        before = len(box.printer.roll)
        device.tap(Key.PRINT)
        device.settle()
        roll = draw_roll(box.printer.roll[before:], box.printer.dots)
    return roll.crop((0, 0, roll.width, (roll.getbbox() or (0, 0, 0, 0))[3]))


def mounted(picture: Image.Image, zoom: int, ink: str, ground: str, edge: str) -> Image.Image:
    """In colour, with a margin and a rounded frame. `picture` is 1 where there is ink."""
    picture = picture.resize((picture.width * zoom, picture.height * zoom)).convert("L")
    size = picture.width + 4 * FRAME, picture.height + 4 * FRAME
    framed = Image.new("RGB", size, TABLE)
    box = 0, 0, size[0] - 1, size[1] - 1
    ImageDraw.Draw(framed).rounded_rectangle(box, 2 * FRAME, ground, edge, FRAME)
    framed.paste(ink, (2 * FRAME, 2 * FRAME), picture)
    return framed


def opening_picture() -> Image.Image:
    """Four cards on an OLED, one on e-paper, and a slip."""
    oled = [mounted(cards_of(game)[0], 2, *OLED) for game in [*BUILT_IN][:4]]
    large = ImageChops.invert(cards_of("rajas", BOARDS["waveshare-epaper-2in7"])[1])
    epaper, slip = mounted(large, 2, *EPAPER), mounted(slip_of("rajas", "place"), 1, *PAPER)
    gap = 3 * FRAME
    across, down = oled[0].width + gap, oled[0].height + gap
    height = max(2 * down + epaper.height, slip.height) + 2 * gap
    sheet = Image.new("RGB", (2 * across + slip.width + 2 * gap, height), TABLE)
    for index, picture in enumerate(oled):
        sheet.paste(picture, (gap + index % 2 * across, gap + index // 2 * down))
    sheet.paste(epaper, (across - (epaper.width - gap) // 2, gap + 2 * down))
    sheet.paste(slip, (gap + 2 * across, (height - slip.height) // 2))
    return sheet


def pictures() -> Iterator[tuple[str, Image.Image]]:
    yield "cards", opening_picture().quantize(16)
    yield "window", window().quantize(64)
    for game in BUILT_IN:
        yield game, side_by_side(cards_of(game)[:CARDS_PER_GAME], 2)
    sizes = {board.size: board for board in BOARDS.values()}
    yield "panels", side_by_side([cards_of("rajas", board)[0] for board in sizes.values()], 1)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures():
        picture.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "docs/pictures"))
