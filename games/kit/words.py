"""What a player reads: whole sentences with named values, which a catalogue can translate."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Protocol

_REACHES_FURTHER = r"\{\w*(?:!\w)?(?:[.\[]|:[^}]*(?:\d{3}|\{))"
"""A field such as {card.name} or {n:999999}. A stored template may come from anybody's file."""
_OWN_VERSIONS = "{english}"


class Translations(Protocol):
    """The part of `gettext.NullTranslations` that is used. It may also name its `language`."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


class Message(str):
    """A sentence that remembers its template and values until `in_words` is called at the edge.

    As a `str` it is the English sentence, which is what logs keep. Adding to it or
    formatting it gives a plain `str`, which can no longer be translated: pass it as a value.
    """

    __slots__ = "plural", "short", "template", "values"

    template: str
    plural: str
    """The template for a `count` other than 1."""
    values: Mapping[str, object]
    short: str | None
    """The wording for the smallest panel, if it has one of its own."""

    def fill(self, /, **values: object) -> "Message":
        """This sentence with its named values. A plural one takes its form from `count`."""
        many = self.plural and values.get("count") != 1
        english = self.plural if many else self.template
        filled = _message(english.format_map(values), self.template, self.plural, values)
        filled.short = self.short.fill(**values) if isinstance(self.short, Message) else self.short
        return filled

    def translated(self, translations: Translations) -> str:
        if self.template == _OWN_VERSIONS:
            return str(self.values.get(getattr(translations, "language", ""), self))
        count = self.values.get("count")
        if self.plural and isinstance(count, int):
            template = translations.ngettext(self.template, self.plural, count)
        else:
            template = translations.gettext(self.template)
        values = {name: in_words(value, translations) for name, value in self.values.items()}
        return template.format_map(values) if values else template


class _Joined(Message):
    __slots__ = ("parts",)

    parts: tuple[str, ...]

    def translated(self, translations: Translations) -> str:
        return self.template.join([str(in_words(part, translations)) for part in self.parts])


def _message(english: str, template: str, plural: str, values: Mapping[str, object]) -> Message:
    message = Message(english)
    message.template, message.plural, message.values = template, plural, values
    message.short = None
    return message


@lru_cache(maxsize=512)
def _unfilled(template: str, plural: str = "") -> Message:
    return _message(plural or template, template, plural, {})


def say(template: str, /, **values: object) -> Message:
    """`say("Move {name} to {place}.", name=…, place=…)`. Values can also come later, by `fill`."""
    if not values:
        return _unfilled(template)
    return _message(template.format_map(values), template, "", values)


def say_n(one: str, many: str, /, **values: object) -> Message:
    """`say_n("{count} card", "{count} cards", count=2)`."""
    unfilled = _unfilled(one, many)
    return unfilled.fill(**values) if values else unfilled


def in_languages(english: str, others: Mapping[str, str]) -> Message:
    """A text that brings its own translations, by language, as a pack's does."""
    return _message(english, _OWN_VERSIONS, "", {"english": english, **others})


def joined(separator: str, parts: Iterable[str]) -> Message:
    """Whole messages side by side: a label and its value, or the items of a row."""
    kept = tuple(parts)
    message = _Joined(separator.join(kept))
    message.template, message.plural, message.values, message.parts = separator, "", {}, kept
    message.short = None
    return message


def with_short(full: str, short: str) -> Message:
    """`full` everywhere but on the smallest panel, which has `short`. An empty one is left out."""
    full = full if isinstance(full, Message) else joined("", [full, ""])
    if isinstance(full, _Joined):
        message = joined(full.template, full.parts)
    else:
        message = _message(full, full.template, full.plural, full.values)
    message.short = short
    return message


def shortest(text: str) -> str:
    """With the short wording of every message in it that has one."""
    if isinstance(text, Message) and text.short is not None:
        return shortest(text.short)
    if isinstance(text, _Joined):
        return joined(text.template, map(shortest, text.parts))
    if isinstance(text, Message) and any(isinstance(v, Message) for v in text.values.values()):
        values = {k: shortest(v) if isinstance(v, Message) else v for k, v in text.values.items()}
        return text.fill(**values)
    return text


def in_words(value: object, translations: Translations) -> object:
    """A message in the player's language. Anything else, such as a plain `str`, is as it was."""
    return value.translated(translations) if isinstance(value, Message) else value


def to_plain(text: str) -> Any:
    """For JSON: a plain `str` as it is, and a message as a list of its templates and values."""
    if not isinstance(text, Message):
        return text
    if text.short is not None:
        return [_plain_wording(text), to_plain(text.short), None]
    return _plain_wording(text)


def _plain_wording(text: Message) -> Any:
    if isinstance(text, _Joined):
        return [text.template, [to_plain(part) for part in text.parts]]
    if text.values and not _is_simple(text.template + text.plural):
        return str(text)
    values = {}
    for name, value in text.values.items():
        if isinstance(value, Message):
            values[name] = to_plain(value)
        elif type(value) in (str, int, float, bool):
            values[name] = value
        elif any(f"{{{name}{mark}" in text.template + text.plural for mark in ":!"):
            return str(text)
        else:
            values[name] = format(value)
    if text.plural:
        return [text.template, values, text.plural]
    return [text.template, values] if values else [text.template]


def from_plain(plain: Any) -> str:
    if not isinstance(plain, list):
        return plain if isinstance(plain, str) else str(plain)
    if plain[-1] is None:  # a full wording and a short one
        full, short = from_plain(plain[0]), from_plain(plain[1])
        return with_short(full, short) if isinstance(full, Message) else full
    if_left_out: list[Any] = [{}, ""]
    template, values, plural = plain + if_left_out[len(plain) - 1 :]
    if isinstance(values, list):
        return joined(template, map(from_plain, values))
    if values and not _is_simple(template + plural):
        raise ValueError(f"{template!r} cannot be filled in")
    values = {name: from_plain(v) if isinstance(v, list) else v for name, v in values.items()}
    unfilled = _message(plural or template, template, plural, {})
    return unfilled.fill(**values) if values else unfilled


@lru_cache(maxsize=1024)
def _is_simple(template: str) -> bool:
    return not re.search(_REACHES_FURTHER, template)


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = list(items) or [""]
    if not most:
        return final
    endings = {"and": say("{most} and {final}"), "or": say("{most} or {final}")}
    if last not in endings:
        return f"{', '.join(most)} {last} {final}"
    return endings[last].fill(most=joined(", ", most), final=final)


def moved(marker: str, before: int, after: int) -> str:
    """`Fame +4 → 13`: a marker's move with the position reached, so the board cannot drift."""
    return joined(" ", [marker, f"{after - before:+}\xa0→\xa0{after}"])


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`. English only: a sentence for translation uses `say_n`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
