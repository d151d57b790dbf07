"""Translations, which stand beside the text that they translate: `text` and `text_de`."""

from typing import Any, TypeAlias

from firmware.library.packs.symbols import without_emoji
from firmware.typed_text import as_name, paragraphs

CODES = (
    "en",
    "de",
    "fr",
    "es",
    "it",
    "pt",
    "nl",
    "pl",
    "cs",
    "sv",
    "da",
    "fi",
    "hu",
    "tr",
    "el",
    "ru",
    "uk",
)
_TEXTS = {
    *("title", "about", "setup", "table_view", "text", "note", "why", "undo", "cue", "ask"),
    *(
        "assume",
        "reply",
        "cannot",
        "label",
        "name",
        "from",
        "choices",
        "tick",
        "levels",
        "glossary",
    ),
}
_OF_OWN_NAMES = {
    *("counters", "options", "dice", "tables", "decks", "bots", "routines", "formulas"),
    *("fields", "add", "set", "given", "expect"),
}
"""Tables in which a key such as `text_de` is a name of the author's, and stays."""

Translations: TypeAlias = dict[str, dict[str, str]]


def split(key: str) -> tuple[str, str]:
    """`text` and `de` for `text_de`. Any other key has no language."""
    base, _, code = key.rpartition("_")
    return (base, code) if base and code in CODES else (key, "")


def note(found: Translations, text: Any, language: str, version: Any) -> None:
    """Lists and tables are paired entry by entry."""
    if isinstance(text, str) and isinstance(version, str):
        if (text := paragraphs(without_emoji(text))) and version.strip():
            found.setdefault(text, {}).setdefault(language, paragraphs(without_emoji(version)))
    elif isinstance(text, list) and isinstance(version, list):
        for each, other in zip(text, version, strict=False):
            note(found, each, language, other)
    elif isinstance(text, dict) and isinstance(version, dict):
        for key in text.keys() & version.keys():
            note(found, text[key], language, version[key])


def take_out(values: Any, found: Translations, within: str = "", depth: int = 0) -> None:
    """Moves the translations in a TOML pack's values into `found`."""
    if isinstance(values, list) and depth < 30:
        for each in values:
            take_out(each, found, "", depth + 1)
    elif isinstance(values, dict) and depth < 30:
        keys = {as_name(key): key for key in values}
        for name, key in keys.items():
            base, language = split(name)
            if not (language and base in keys):
                take_out(values[key], found, name, depth + 1)
                continue
            text = values.get(keys[base])
            if base == "levels" and isinstance(text, list):
                text = [as_name(str(each)) for each in text]
            note(found, text, language, values[key])
            if base in _TEXTS and within not in _OF_OWN_NAMES:
                del values[key]
