"""The terms that a pack explains: in Why on a card that uses them, and all of them in the menu."""

import re

from games.kit import Card, Choice, Pick, joined, say
from games.packs.model import Outline
from games.packs.texts import translated
from games.packs.wording.names import as_label

GLOSSARY = say("Glossary")
MOST_ON_A_CARD = 4


def _label(outline: Outline, term: str) -> str:
    return translated(outline, term) if term in outline.translations else as_label(term)


def meanings_on(outline: Outline, words: str) -> list[str]:
    used = [term for term in outline.glossary if re.search(rf"(?i)(?<!\w){re.escape(term)}", words)]
    return [
        joined(": ", [_label(outline, term), translated(outline, outline.glossary[term])])
        for term in used[:MOST_ON_A_CARD]
    ]


def terms(outline: Outline) -> Pick[str]:
    choices = [Choice(_label(outline, term), term) for term in sorted(outline.glossary)]
    return Pick(headline=GLOSSARY, choices=choices, topic="glossary")


def meaning(outline: Outline, term: str) -> Card:
    lines = [translated(outline, outline.glossary[term])]
    return Card(headline=_label(outline, term), lines=lines, topic="meaning")
