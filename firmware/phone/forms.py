"""Each kind of prompt as the data of its form. A secret's hidden part is never put in here."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from firmware.panel import icons
from firmware.panel.icons.shapes import SHAPES
from firmware.panel.layout.pictures import FACE_ICONS
from games.kit import (
    Artwork,
    Ask,
    Assumption,
    Ballot,
    Belief,
    Change,
    Deed,
    Field,
    Grid,
    Line,
    Mat,
    Numbers,
    Order,
    Pick,
    PickMany,
    Plot,
    Prompt,
    Secret,
    Slots,
    TableLine,
)
from games.kit.pictures import Picture
from games.kit.prompts import Answer

Json: TypeAlias = dict[str, Any]


def form(prompt: Prompt[Any], entries: Answer | None = None) -> Json:
    """It starts from `entries`, if there are any."""
    if isinstance(entries, list):
        prompt = prompt.filled_in(entries)
    return {
        "headline": prompt.headline,
        "icon": icon(prompt.icon),
        "assumes": [each.condition for each in prompt.assumes if each not in prompt.lines],
        "picture": _picture(prompt.picture) if prompt.picture else None,
        "shows_table": prompt.shows_table,
        "lines": parts(prompt.lines),
        "notes": list(prompt.notes),
        "cue": prompt.cue,
        "why": list(prompt.why),
        "sound": prompt.sound,
        "replies": prompt.labels,
        **_controls(prompt),
    }


def parts(lines: Sequence[Line | TableLine]) -> list[Json | str]:
    return [line if isinstance(line, str) else _part(line) for line in lines]


def icon(name: str) -> Json | None:
    """A character of the icon font, or the outlines of one of the box's own."""
    if name in SHAPES:
        return {"outlines": SHAPES[name]}
    return {"glyph": glyph} if name and (glyph := icons.glyph(name)) else None


def choices(offered: Sequence[Any]) -> list[Json]:
    """Of any kind of reply."""
    return [
        {
            "label": o.label,
            "detail": getattr(o, "detail", ""),
            "icon": icon(o.icon),
            "group": o.group,
        }
        for o in offered
    ]


def field(number: Field) -> Json:
    allowed = number.allowed
    nearest = number.value
    if nearest not in allowed:
        nearest = min(allowed, key=lambda each: abs(each - number.value))
    return {
        "label": number.label,
        "icon": icon(number.icon),
        "value": nearest,
        "first": allowed[0],
        "step": allowed.step,
        "count": len(allowed),
        "labels": list(number.labels),
    }


def _controls(prompt: Prompt[Any]) -> Json:
    if isinstance(prompt, Secret):
        return {"kind": "cover", "replies": []}
    if isinstance(prompt, Pick):
        return {"kind": "pick", "choices": choices(prompt.choices), "selected": prompt.selected}
    if isinstance(prompt, PickMany):
        return {
            "kind": "dice" if prompt.is_of_dice else "ticks",
            "choices": choices(prompt.choices),
            "ticked": list(prompt.ticked),
            "done": prompt.done,
        }
    if isinstance(prompt, Numbers):
        return {"kind": "numbers", "fields": [field(each) for each in prompt.fields]}
    if isinstance(prompt, Ask) and not isinstance(prompt, Ballot):
        conducted = [form(card) for card in prompt.conducted]
        return {
            "kind": "card",
            "timer": prompt.timer,
            "conducted": conducted,
            "choices": choices(prompt.replies),
        }
    return {"kind": "ballot"}


def _part(part: Line | TableLine) -> Json:
    match part:
        case Deed(words, name, gain):
            return {"kind": "deed", "words": words, "icon": icon(name), "gain": gain}
        case Order(words, name):
            return {"kind": "order", "words": words, "icon": icon(name)}
        case Change():
            numbers = {"before": part.before, "after": part.after, "causes": part.reasons}
            kind = "change" if part.on_the_board else "kept"
            return {"kind": kind, "words": part.sentence, "icon": icon(part.icon), **numbers}
        case Assumption():
            return {"kind": "assumption", "words": part.condition}
        case Belief(words, name):
            return {"kind": "belief", "words": words, "icon": icon(name)}
        case Mat(owner, gauges, holds):
            shown = [gauge._asdict() | {"icon": icon(gauge.icon)} for gauge in gauges]
            return {"kind": "mat", "owner": owner, "gauges": shown, "holds": holds}
    assert not isinstance(part, str)
    return _picture(part)


def _picture(picture: Picture) -> Json:
    if isinstance(picture, Artwork):
        return {"kind": "artwork", **picture._asdict()}
    if isinstance(picture, Plot):
        tracks = [track._asdict() for track in picture.tracks]
        return picture._asdict() | {"kind": "race", "tracks": tracks, "span": picture.span}
    if isinstance(picture, Grid):
        marked = sorted(picture.marked)
        return {"kind": "grid", "rows": picture.rows, "columns": picture.columns, "marked": marked}
    if isinstance(picture, Slots):
        return {"kind": "slots", "rows": list(picture.rows)}
    kind = type(picture).__name__.lower()
    symbols = {face: icon(name) for face, name in FACE_ICONS.items() if face in picture.faces}
    return {
        "kind": kind,
        "faces": picture.faces,
        "marked": sorted(picture.marked),
        "icons": symbols,
    }
