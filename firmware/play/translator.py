"""Puts messages into the player's language, from the box's catalogue and one game's."""

from functools import lru_cache, partial
from pathlib import Path
from typing import cast

import games
from firmware.errors import unknown
from firmware.library.library import is_a_pack
from firmware.library.plugins import coded_game
from firmware.play.preferences import Preferences, Setting
from games.kit.game import AnyGame
from games.kit.rewording import Words
from games.kit.words import in_words

ENGLISH = "en"
LANGUAGE = Setting("language", "")
BOX_DOMAIN, PACKS_DOMAIN = "automabox", "packs"
BOX_LOCALE = Path(__file__).parents[1] / "locale"


def languages() -> dict[str, str]:
    """Each one's own name, by its code. No catalogue is loaded for this."""
    names = sorted(BOX_LOCALE.glob("*/name.txt"))
    return {ENGLISH: "English"} | {f.parent.name: f.read_text("utf-8").strip() for f in names}


def language_named(code: str) -> str:
    """`de`, `DE` and `de_AT.UTF-8` all mean German."""
    known, typed = languages(), code.strip().replace("-", "_").partition(".")[0].lower()
    for wanted in typed, typed.partition("_")[0]:
        for each in known:
            if each.lower() == wanted:
                return each
    raise unknown("language", code, known)


def locale_of(name: str) -> Path:
    """Of a built-in game, or of packs."""
    return Path(games.__file__).parent / name.replace("-", "_") / "locale"


class Translator:
    def __init__(self, preferences: Preferences, language: str = "") -> None:
        """`language` stands in for the setting until the player chooses one."""
        self._preferences = preferences
        self._for_now = language
        self._game: AnyGame | str = ""

    @property
    def is_chosen(self) -> bool:
        return bool(self._for_now or self._preferences[LANGUAGE])

    @property
    def language(self) -> str:
        return str(self._for_now or self._preferences[LANGUAGE] or ENGLISH)

    def choose(self, language: str) -> None:
        self._for_now, self._preferences[LANGUAGE] = "", language

    def turn_to(self, game: AnyGame | str) -> None:
        """Says whose words the screens show from here on."""
        self._game = game

    @property
    def words(self) -> Words:
        return self.words_of(self._game)

    def words_of(self, game: AnyGame | str) -> Words:
        return words_in(self.language, game)


def words_in(language: str, game: AnyGame | str) -> Words:
    return str if language == ENGLISH else _words(language, game)


@lru_cache(maxsize=8)
def _words(language: str, game: AnyGame | str) -> Words:
    from gettext import NullTranslations, translation

    chain = NullTranslations()
    vars(chain)["language"] = language
    for domain, folder in (*_catalogue_of(game), (BOX_DOMAIN, BOX_LOCALE)):
        chain.add_fallback(translation(domain, folder, [language], fallback=True))
    return cast(Words, partial(in_words, translations=chain))


def _catalogue_of(game: AnyGame | str) -> list[tuple[str, Path]]:
    name = game if isinstance(game, str) else game.name
    if name in games.BUILT_IN:
        return [(name, locale_of(name))]
    found = coded_game(game) if isinstance(game, str) and game else game
    if found is None or is_a_pack(found):
        return [(PACKS_DOMAIN, locale_of(PACKS_DOMAIN))]
    return [] if isinstance(found, str) or not found.locale_dir else [(name, found.locale_dir)]
