"""What the columns of a card list hold, going by the names that people give them."""

import re
from collections.abc import Sequence

from firmware.library.packs.symbols import without_emoji
from firmware.typed_text import as_name

OWN_NAMES = "title", "text", "count", "level", "reshuffle"
"""A column under one of these names is never taken for anything else."""

_ANYWHERE = {
    "title": "name, cardname, cardtitle, titel, titre, titolo, titulo, título, nom, nome, nombre",
    "text": "main text, rules text, rule text, cardtext, body text, body, description, desc, "
    "effect, effect text, instruction, beschreibung, effekt, texte, effet, testo, effetto, "
    "descrizione, texto, efecto, descripción",
    "count": "copies, copy, quantity, qty, qnty, cardcount, anzahl, quantité, quantite, qté, "
    "exemplaires, quantità, copie, cantidad, copias",
    "level": "difficulty, difficulties",
    "reshuffle": "",
    "deck": "deck name",
    "once": "one use, single use",
}
_ON_ITS_OWN = {
    "title": "card, karte, carte, carta, heading, header, label, event, nazwa, название",
    "text": "ability, rule, action, detail, content, aktion, opis, текст, описание",
    "count": "amount, frequency, freq, times, menge, stück, ilość, количество",
    "level": "schwierigkeit, difficulté, difficoltà, dificultad",
    "reshuffle": "shuffle, mischen",
    "deck": "pile, stapel",
    "id": "cardid, number, no, nr, num, #, n",
}
"""Where rules read the sheet, these are left to them as fields."""
_COUNTS_CARDS = re.compile(r"\b(qty|quantity|copies)\b|(#|number|no|num)( of)? cards\b|in deck\b")


_USUAL_FIELDS = {
    *(
        "value",
        "colour",
        "color",
        "suit",
        "rank",
        "symbol",
        "icon",
        "type",
        "kind",
        "shape",
        "cost",
    ),
    *("move", "attack", "target", "range", "speed", "direction", "location", "priority", "points"),
    *("vp", "reward", "resource", "top", "bottom", "left", "right", "front", "back", "picture"),
}


def is_a_usual_field(heading: str) -> bool:
    return re.sub(r"s?\W*\d*$", "", _bare(heading)) in _USUAL_FIELDS or heading in _USUAL_FIELDS


def _bare(heading: str) -> str:
    name = re.sub("[-_.]+", " ", as_name(heading)).strip("\"':?*@ ")
    return name if _COUNTS_CARDS.search(name) else name.strip("# ").removeprefix("card ") or name


def own_name(heading: str) -> str:
    name = _bare(heading).removesuffix("s")
    return name if name in OWN_NAMES else ""


def field_name(heading: str) -> str:
    """`Victory Points` is read as `card.victory_points`."""
    return "_".join(re.findall(r"[^\W_]+", as_name(without_emoji(heading))))


def roles_in(header: Sequence[str], *, alone: bool) -> dict[str, int]:
    """The column for each role. Of two that could have one, the more usual name wins."""
    names = list(map(_bare, header))
    found: dict[str, int] = {}
    for role in (*_ANYWHERE, "id") if alone else _ANYWHERE:
        listed = [role, _ANYWHERE.get(role, ""), _ON_ITS_OWN.get(role, "") if alone else ""]
        usual = [name for each in listed if each for name in each.split(", ")]
        ranked = [
            (usual.index(form), index)
            for index, name in enumerate(names)
            for form in (name, name.removesuffix("s"))
            if form in usual
        ]
        if role == "count":
            ranked += [
                (len(usual), n) for n, name in enumerate(names) if _COUNTS_CARDS.search(name)
            ]
        if free := [each for each in ranked if each[1] not in found.values()]:
            found[role] = min(free)[1]
    return found
