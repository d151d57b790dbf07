"""The author's own pictures, reduced to the small black and white ones that a pack holds."""

import io
import warnings
from typing import Any

from firmware.errors import FileError
from firmware.files import read_bytes
from firmware.library.folders import LARGEST_FILE, PICTURES
from firmware.library.reports import FileReport
from games.engine.schema import KeyPath, quoted
from games.kit import say
from games.packs.limits import LARGEST_PICTURE, MOST_PICTURES

MOST_PIXELS = 4_000_000


def is_a_picture(name: object) -> bool:
    return isinstance(name, str) and name.lower().endswith(PICTURES)


def gather(report: FileReport) -> None:
    """Those that steps name. If one is chosen by a formula, also all that cards and tables name."""
    contents = report.contents
    wanted: dict[str, KeyPath] = {}
    is_chosen_in_play = False
    for kind in "cards", "steps":
        for number, step in enumerate(contents[kind]):
            name = (step.get("picture") or {}).get("image", "")
            is_chosen_in_play |= "{" in name
            if name and "{" not in name:
                wanted.setdefault(name, (kind, number, "picture"))
    if is_chosen_in_play:
        for number, card in enumerate(contents["cards"]):
            wanted = dict.fromkeys(_named_in(card.get("fields")), ("cards", number)) | wanted
        wanted = dict.fromkeys(_named_in(contents["outline"].get("tables")), ("tables",)) | wanted
    if len(wanted) > MOST_PICTURES:
        raise report.give_up(say("too many pictures; the limit is {most}", most=MOST_PICTURES))
    for name, keys in wanted.items():
        report.keep_to_time()
        try:
            if not is_a_picture(name):
                raise FileError(name, say("it must be a .png, .jpg, .gif or .bmp file"))
            if not (file := report.companion(name)):
                raise FileError(name, report.missing_advice)
            contents.setdefault("pictures", {})[name.lower()] = _reduced(
                read_bytes(file, LARGEST_FILE)
            )
        except FileError as error:
            report.fault(
                keys,
                say("cannot use the picture {name}: {cause}", name=quoted(name), cause=error.cause),
            )


def _named_in(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return [name for each in inner for name in _named_in(each)]
    return [value] if is_a_picture(value) else []


def _reduced(data: bytes) -> dict[str, Any]:
    """Whatever is darker than its surroundings, or stands on nothing, becomes ink."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image: Any = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "BMP"])
        if image.width * image.height > MOST_PIXELS:
            raise FileError("", say("it has more than {most:,} pixels", most=MOST_PIXELS))
        image = ImageOps.exif_transpose(image).convert("RGBA")
    except FileError:
        raise
    except Exception:  # Pillow raises whatever a damaged file happens to cause
        raise FileError("", say("it is not a picture that can be read")) from None
    image.thumbnail((LARGEST_PICTURE, LARGEST_PICTURE))
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    darkest, lightest = min(grey.tobytes()), max(grey.tobytes())
    if darkest > 240:  # white on nothing
        ink = [alpha > 127 for alpha in image.getchannel("A").tobytes()]
    else:
        ink = [value <= (darkest + lightest) // 2 for value in grey.tobytes()]
    rows = (ink[top : top + grey.width] for top in range(0, len(ink), grey.width))
    bits = ("".join("01"[dot] for dot in row) for row in rows)
    return {"width": grey.width, "rows": [f"{int(row, 2):x}" for row in bits]}
