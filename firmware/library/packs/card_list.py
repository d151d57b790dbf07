"""Cards from a spreadsheet: a pack by itself, or the sheet that a TOML pack names."""

import re
from collections.abc import Collection
from itertools import islice
from typing import Any

from firmware.library import folders
from firmware.library.packs import grids, languages
from firmware.library.packs.levels import settle_levels
from firmware.library.packs.sheet import Sheet
from firmware.library.packs.symbols import without_emoji
from firmware.library.reports import FileReport
from firmware.typed_text import as_name, one_line
from games.kit import say
from games.packs.limits import (
    LONGEST_GAME_TITLE,
    MOST_CELLS,
    MOST_FIELDS,
    TOO_MANY_CARDS,
)
from games.packs.model import FORMAT, MOST_CARDS
from games.packs.steps import MAIN_DECK


def read_deck(report: FileReport) -> None:
    """A pack that is a card list and nothing else. A turn draws from each of its decks."""
    translations: languages.Translations = {}
    cards = read_cards(report, translations, alone=True)
    decks = list(dict.fromkeys(card.get("deck", MAIN_DECK) for card in cards))
    if decks[1:]:
        report.notes.append("a turn draws one card from each deck")
    outline = {
        "title": title_from(report.file.stem),
        "levels": settle_levels(cards),
        "decks": {deck: {} for deck in decks},
        "on": {"turn": list(range(len(decks)))},
        "plain_text": True,
        "by_hand": True,
    }
    outline |= {"translations": translations} if translations else {}
    steps = [{"draw": {"source": {"deck": deck}}} for deck in decks]
    report.contents = {"pack_format": FORMAT, "outline": outline, "cards": cards, "steps": steps}


def read_cards(
    report: FileReport, translations: languages.Translations, *, alone: bool, tab: str = ""
) -> list[dict[str, Any]]:
    """`report.lines` gets the row of each card."""
    report.unit = "row"
    if report.file.suffix.lower() == folders.XLSX:
        grid = grids.from_workbook(report, tab, alone=alone)
    else:
        grid = grids.from_text(report, alone=alone)
    return cards_in(report, grid, translations, alone=alone)[0]


def cards_in(
    report: FileReport,
    grid: grids.Grid,
    translations: languages.Translations,
    *,
    alone: bool,
    for_rules: Collection[int] | None = None,
) -> tuple[list[dict[str, Any]], Sheet]:
    """`for_rules` are the columns that a legend explains, which are fields whatever their names."""
    header_row, header, below = grid
    if len(list(filter(str.strip, header))) > MOST_FIELDS or len(header) > grids.WIDEST_HEADER:
        raise report.give_up(
            say("too many columns; the limit is {most}", most=MOST_FIELDS), header_row
        )
    again = list(map(as_name, header))
    wanted = (
        (number, cells + [""] * (len(header) - len(cells)))
        for number, cells in below
        if "".join(cells).strip() not in ("", "```") and list(map(as_name, cells)) != again
    )
    rows = {
        number: [without_emoji(cell) for cell in cells]
        for number, cells in islice(wanted, MOST_CARDS * 2)
    }
    if len(rows) * len(header) > MOST_CELLS:
        raise report.give_up(
            say("too large; a list of cards has {most:,} cells at most", most=MOST_CELLS)
        )
    sheet = Sheet(report, header_row, header, list(rows.values()), alone=alone, for_rules=for_rules)
    cards: list[dict[str, Any]] = []
    for number, cells in rows.items():
        if sheet.is_total(cells, cards):
            report.warn(number, say("taken for a total, not a card"))
        elif sheet.is_a_card(cells):
            if len(cards) == MOST_CARDS:
                raise report.give_up(TOO_MANY_CARDS, number)
            report.lines["cards", len(cards)] = number
            report.keep_to_time()
            cards.append(sheet.card(number, cells, len(cards) + 1))
            sheet.note_translations(cells, translations)
        else:
            report.warn(number, say("taken for a note, not a card: it has no title and no text"))
    if next(wanted, None):
        raise report.give_up(say("too many rows; the limit is {most:,}", most=MOST_CARDS * 2))
    return cards, sheet


def title_from(stem: str) -> str:
    words = one_line(re.sub("[-_]", " ", stem))
    title = " ".join(word.capitalize() for word in words.split()) if words.islower() else words
    return title[:LONGEST_GAME_TITLE].strip()
