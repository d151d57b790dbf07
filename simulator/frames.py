"""A scripted game's frames on contact sheets: python -m simulator.frames GAME FOLDER"""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from firmware.panel.canvas import paint
from firmware.tools.autoplay import play_on
from hal.protocols import Press
from simulator.testing import Screens

SHEET_WIDTH, SHEET_HEIGHT = 1400, 1100
ZOOM, GAP, CAPTION, GREY = 2, 8, 14, 90


def frames_of(
    screens: Screens, seed: int, *, each_topic_once: bool
) -> list[tuple[str, Image.Image]]:
    """Each with its number and the key that was pressed on it."""
    frames: list[tuple[str, Image.Image]] = []
    first_step: dict[str, int] = {}

    def keep(key: str) -> None:
        step = first_step.setdefault(screens.play.run.prompt.topic, screens.play.step)
        if step == screens.play.step or not each_topic_once:
            picture = paint(screens.navigator.frame.marks, *screens.size)
            frames.append((f"{len(frames) + 1}: {key.upper()}", picture))

    def press(key: Press) -> None:
        keep(key)
        screens.navigator.press(key)

    play_on(screens.navigator, seed, press)
    keep("end")
    return frames


def sheets_of(frames: Sequence[tuple[str, Image.Image]]) -> list[Image.Image]:
    width, height = (side * ZOOM for side in frames[0][1].size)
    across, down = width + GAP, height + GAP + CAPTION
    columns, rows = SHEET_WIDTH // across, SHEET_HEIGHT // down
    sheets = []
    for first in range(0, len(frames), columns * rows):
        some = frames[first : first + columns * rows]
        sheet = Image.new("L", (columns * across, -(-len(some) // columns) * down), GREY)
        for index, (caption, picture) in enumerate(some):
            x, y = index % columns * across + GAP // 2, index // columns * down
            ImageDraw.Draw(sheet).text((x, y + 2), caption, fill=255)
            sheet.paste(picture.resize((width, height)), (x, y + CAPTION))
        sheets.append(sheet)
    return sheets


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--language", default="")
    parser.add_argument("--size", default="128x64")
    parser.add_argument("--once", action="store_true", help="only the first card of each topic")
    args = parser.parse_args()
    width, height = map(int, args.size.split("x"))
    screens = Screens(
        args.game, *args.option, seed=args.seed, size=(width, height), language=args.language
    )
    args.folder.mkdir(parents=True, exist_ok=True)
    for number, sheet in enumerate(
        sheets_of(frames_of(screens, args.seed, each_topic_once=args.once)), 1
    ):
        sheet.save(file := args.folder / f"{number:02}.png")
        print(file)


if __name__ == "__main__":
    main()
