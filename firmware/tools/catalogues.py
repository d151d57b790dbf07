"""Extracts the messages, and updates and compiles each catalogue.

python -m firmware.tools.catalogues [NEW-LANGUAGE]
"""

import ast
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages import Catalog, mofile, pofile

import games
from firmware.play.translator import BOX_DOMAIN, BOX_LOCALE, PACKS_DOMAIN, languages, locale_of

ROOT = Path(games.__file__).parents[1]
TEMPLATES = {"say": 1, "say_n": 2}
"""How many arguments of each function are templates."""
NOTE = "# Translators: "
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""So that a run which finds nothing new changes no file."""


class Domain(NamedTuple):
    name: str
    locale: Path
    sources: tuple[Path, ...]

    def file(self, language: str, suffix: str) -> Path:
        return self.locale / language / "LC_MESSAGES" / f"{self.name}{suffix}"


DOMAINS = [
    Domain(BOX_DOMAIN, BOX_LOCALE, (ROOT / "firmware", ROOT / "games/kit", ROOT / "games/engine")),
    *(Domain(n, locale_of(n), (locale_of(n).parent,)) for n in (*games.BUILT_IN, PACKS_DOMAIN)),
]


def _empty(domain: Domain, language: str | None = None) -> Catalog:
    return Catalog(
        language,
        domain.name,
        header_comment=f"# Automa Box: {domain.name}",
        project="Automa Box",
        version="",
        msgid_bugs_address=" ",
        creation_date=NO_DATE,
        revision_date=NO_DATE,
        last_translator="model-made",
        language_team=" ",
        fuzzy=False,
    )


def _sources(domain: Domain) -> Iterator[Path]:
    for folder in domain.sources:
        yield from sorted(folder.rglob("*.py"))


def _messages(file: Path) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Each with any note on the line above it. A template must be a literal, to be found."""
    source = file.read_text("utf-8")
    lines = ["", *source.splitlines()]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if count := TEMPLATES.get(getattr(call.func, "id", "")):
            if not all(isinstance(each, ast.Constant) for each in call.args[:count]):
                raise ValueError(f"{file}:{call.lineno}: the template is not a literal")
            _, _, note = lines[call.lineno - 1].partition(NOTE)
            yield tuple(map(ast.literal_eval, call.args[:count])), [note] if note else []


def template_of(domain: Domain) -> Catalog:
    template = _empty(domain)
    for file in _sources(domain):
        place = file.relative_to(ROOT).as_posix(), 0  # no line number, which would churn
        for templates, notes in _messages(file):
            message = templates if templates[1:] else templates[0]
            template.add(message, locations=[place], auto_comments=notes)
    return template


def read(domain: Domain, language: str) -> Catalog:
    with domain.file(language, ".po").open("rb") as file:
        return pofile.read_po(file, language, domain.name)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(binary := BytesIO(), catalogue)
    return binary.getvalue()


def update(domain: Domain, template: Catalog, language: str) -> int:
    """Returns how many messages are still to be translated."""
    po = domain.file(language, ".po")
    catalogue = read(domain, language) if po.exists() else _empty(domain, language)
    catalogue.update(template, no_fuzzy_matching=True)
    po.parent.mkdir(parents=True, exist_ok=True)
    with po.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    domain.file(language, ".mo").write_bytes(compiled(read(domain, language)))
    return sum(not all(forms(each.string)) for each in catalogue if each.id)


def forms(text: object) -> list[str]:
    """A message or a translation, as a list of its plural forms."""
    return list(map(str, text)) if isinstance(text, list | tuple) else [str(text or "")]


def main(new_languages: list[str]) -> None:
    for code in new_languages:
        (BOX_LOCALE / code).mkdir(parents=True, exist_ok=True)
        name = str(Locale.parse(code).display_name).capitalize()
        (BOX_LOCALE / code / "name.txt").write_text(f"{name}\n", "utf-8")
    for domain in DOMAINS:
        template = template_of(domain)
        left = {code: update(domain, template, code) for code in list(languages())[1:]}
        print(f"{domain.name}: {len(template)} messages; to translate: {left}")


if __name__ == "__main__":
    main(sys.argv[1:])
