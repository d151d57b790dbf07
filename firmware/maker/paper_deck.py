"""A deck as cards to print and cut out. Formulas stay as written, since paper works out nothing."""

from collections.abc import Iterator

from firmware.phone.forms import Json, icon
from games.kit import joined, say
from games.packs.model import Pack
from games.packs.steps import MAIN_DECK, Face, Step

_LEADS = {"try": say("If it cannot:"), "branches": say("Otherwise:")}
_ENDINGS = {
    "stop": say("End its turn"),
    "round_end": say("End the round"),
    "end": say("End the game"),
}


def cards_of(pack: Pack) -> list[Json]:
    return [_card(pack, face) for face in pack.cards if face.count]


def _card(pack: Pack, face: Face) -> Json:
    fields = [f"{key.replace('_', ' ')}: {v}" for key, v in face.fields.items() if v != ""]
    picture = pack.pictures.get(face.picture.image.lower()) if face.picture else None
    return {
        "title": face.title,
        "icon": icon(face.icon),
        "count": face.count,
        "picture": picture and {"kind": "artwork", "label": "", **vars(picture)},
        "lines": list(_lines(pack, face, "", is_the_card=True)),
        "fields": fields,
        "corner": [*face.levels, *([face.deck] if face.deck != MAIN_DECK else [])],
    }


def _lines(pack: Pack, step: Step, lead: str, *, is_the_card: bool = False) -> Iterator[Json]:
    changes = [f"{name} {'' if f.startswith('-') else '+'}{f}" for name, f in step.add.items()]
    changes += [f"{name} = {formula}" for name, formula in step.set.items()]
    words = [
        step.repeat and f"{step.repeat}×",
        step.condition and say("If {test}:", test=step.condition),
        step.reply and f"{step.reply}:",
        step.ask,
        "" if is_the_card else step.title,
        step.text,
        step.note,
        changes and f"({', '.join(changes)})",
        step.draw and say("Draw from {deck}", deck=step.draw.source.deck),
        step.redraw and say("Draw again"),
        (step.reshuffle or step.shuffle) and say("Shuffle the deck"),
        _ENDINGS.get(step.then),
    ]
    if said := [each for each in words if isinstance(each, str) and each]:
        shown = None if is_the_card else icon(step.icon)
        line = joined(" ", [lead, *said] if lead else said)
        yield {"icon": shown, "words": line, "instead": bool(lead)}
    for name, numbers in step.lists.items():
        for place, number in enumerate(numbers):
            inner = _LEADS.get(name, "") if place else "" if said else lead
            yield from _lines(pack, pack.steps[number], inner)
