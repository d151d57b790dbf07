"""The author's texts as the player reads them: filled in, and in each of the pack's languages."""

import re
from collections.abc import Callable, Mapping

from games.kit.words import in_languages, say
from games.packs import formulas
from games.packs.limits import LONGEST_TEXT
from games.packs.model import Outline
from games.packs.scope import Scope

YOUR_SCORE = say("Your score?")
"""What a legend pack asks at the end. It is the box's own sentence, so the box translates it."""
_A_FIELD = re.compile(r"(\w+\.)?(card|previous|next|seen)\.\w+", re.IGNORECASE)


def translated(outline: Outline, text: str) -> str:
    """For a label, which has no formulas."""
    return _with_versions(outline, text, outline.translations.get(text, {}))


def _with_versions(outline: Outline, own: str, versions: Mapping[str, str]) -> str:
    others = {language: text for language, text in versions.items() if text != own}
    if not others:
        return YOUR_SCORE if own == YOUR_SCORE else own
    if "en" in others and outline.language:
        others.setdefault(outline.language, own)
    return in_languages(others.pop("en", own), others)


def filled(text: str, scope: Scope, language: str = "") -> str:
    outline = scope.table.data.outline
    room = LONGEST_TEXT

    def in_language(words: str) -> str:
        return outline.translations.get(words, {}).get(language, words)

    def shown(inside: str) -> str | None:
        nonlocal room
        if (value := scope.shown(inside)) is None:
            return None
        if not value and _leaves_a_gap(inside, text):
            scope.slip(
                "",
                say(
                    "{{{formula}}} is empty for some cards, and leaves a gap in the text",
                    formula=inside,
                ),
            )
        value = in_language(value)[: max(room, 0) + 1]
        room -= len(value)
        return value

    result = in_language(text) if outline.plain_text else formulas.fill(in_language(text), shown)
    if len(result) > LONGEST_TEXT:
        scope.slip(
            "", say("the finished text is cut off at {most:,} characters", most=LONGEST_TEXT)
        )
        result = result[: LONGEST_TEXT - 1] + "…"
    scope.work += len(result) // 10
    return result


def _leaves_a_gap(inside: str, text: str) -> bool:
    """A field that makes a whole sentence may well be empty."""
    before, _, after = text.partition(f"{{{inside}}}")
    follows_words = re.search(r"[\w,:] +$", before) and re.match(r"[ .,]", after)
    return bool(_A_FIELD.fullmatch(inside.strip()) and (follows_words or re.match(r" \w", after)))


def lines(text: str, scope: Scope) -> list[str]:
    """A translation with other line breaks makes it all one line."""
    if not text:
        return []
    outline = scope.table.data.outline
    versions = {
        language: [*filter(None, map(str.strip, filled(text, scope, language).splitlines()))]
        for language in ("", *outline.languages)
    }
    if len({*map(len, versions.values())}) > 1:
        versions = {language: [" ".join(each)] for language, each in versions.items()}
    own = versions.pop("")
    return [
        _with_versions(outline, line, {language: each[n] for language, each in versions.items()})
        for n, line in enumerate(own)
    ]


def one_line(text: str, scope: Scope, longest: int = LONGEST_TEXT) -> str:
    return _reshaped(text, scope, lambda words: words.replace("\n", " ").strip()[:longest])


def in_columns(text: str, scope: Scope) -> str:
    """A line of the table view, in which `|` sets the rest on the right."""

    def reshape(words: str) -> str:
        return re.sub(r" ?\| *", "\t", " ".join(words.split())[:200], count=1)

    return _reshaped(text, scope, reshape)


def _reshaped(text: str, scope: Scope, reshape: Callable[[str], str]) -> str:
    if not text:
        return ""
    outline = scope.table.data.outline
    versions = {each: reshape(filled(text, scope, each)) for each in outline.languages}
    return _with_versions(outline, reshape(filled(text, scope)), versions)
