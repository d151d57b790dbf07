"""Emoji as the box can show them, and the names of icons."""

import re
import unicodedata

from games.engine.schema import KeyPath, not_among, quoted
from games.kit import say
from games.packs.formulas import in_braces
from games.packs.limits import Faults
from games.packs.model import Pack
from games.packs.ranges import values_of

_IN_THE_FONTS = "←↑→↓↔↕■□▲▶▼○●★♠♣♥♦⚡✓✔"
_LOOKALIKES = str.maketrans("❤♡⭐🌟☆✪➡⬅⬆⬇⚫⚪⬛⬜✖➕➖♤♧♢✅☑", "♥♥★★★★→←↑↓●○■□×+-♠♣♦✓✓")
_DRESSING = (
    "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d(?=[\u2600-\u27bf\U0001f000-\U0001faff])"
)
_PICTOGRAPH = "[\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
OWN_ICONS = "meeple", "claws"


def without_emoji(text: str) -> str:
    """Each becomes the fonts' own sign for it, or else its name: `[red circle]`."""
    if text.isascii():
        return text
    return re.sub(_PICTOGRAPH, _in_words, re.sub(_DRESSING, "", text).translate(_LOOKALIKES))


def _in_words(match: re.Match[str]) -> str:
    if match[0] in _IN_THE_FONTS or not (name := unicodedata.name(match[0], "").lower()):
        return match[0]
    return f"[{re.sub('^(large|heavy|medium) | (sign|symbol)$', '', name)}]"


def icon_name(text: str) -> str:
    return "-".join(text.lower().removeprefix("mdi-").replace("_", " ").split())


def is_an_icon(name: str) -> bool:
    from fonticon_mdi7 import MDI7

    return name in OWN_ICONS or (name[:1] != "_" and name.replace("-", "_") in vars(MDI7))


def icon_warnings(pack: Pack) -> Faults:
    outline = pack.outline
    used: list[tuple[KeyPath, str]] = [(("icon",), outline.icon)]
    used += [(("counters", name), each.icon) for name, each in outline.counters.items()]
    for kind, steps in ("cards", pack.cards), ("steps", pack.steps):
        for number, step in enumerate(steps):
            read = [name.strip().lower() for name in in_braces(step.icon)]
            names = (
                [str(v) for name in read for v in values_of(pack, name)] if read else [step.icon]
            )
            used += [((kind, number, "icon"), icon_name(each)) for each in names[:100]]
    strangers = {name: keys for keys, name in reversed(used) if name and not is_an_icon(name)}
    for name, keys in list(strangers.items())[:10]:
        from fonticon_mdi7 import MDI7

        alike = (each.replace("_", "-") for each in vars(MDI7) if each[:2] == name[:2])
        cause = not_among("icon", name, [*OWN_ICONS, *alike])
        yield (
            keys,
            cause if "did you mean" in cause else say("unknown icon {name}", name=quoted(name)),
        )
