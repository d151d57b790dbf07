"""A legend pack as plain data: what the tabs Cards, Legend and Settings hold, all of it as text.

`legend_workbook` reads and writes it, and `legend_rules` turns it into a pack.
docs/packs-legend.md says what each cell may hold.
"""

from dataclasses import dataclass, field

CARDS, LEGEND, SETTINGS = "Cards", "Legend", "Settings"
SYMBOL_COLUMNS = {
    "name": "Symbol",
    "icon": "Icon",
    "text": "Sentence",
    "adds": "Adds",
    "only_if": "Only if",
    "ask": "Ask",
    "assumes": "Assumes",
    "reply": "Reply",
    "cannot": "If it cannot",
    "then": "Then",
    "picture": "Picture",
    "meaning": "Meaning",
}
"""The heading of each of a symbol's fields."""
SETTING, VALUE = "Setting", "Value"


@dataclass
class CardRow:
    cells: list[str]
    """One for each of `Legend.columns`."""
    row: int = 0
    """In the workbook that it was read from. With 0, a finding has the row that it would get."""


@dataclass
class Symbol:
    name: str
    icon: str = ""
    text: str = ""
    adds: str = ""
    only_if: str = ""
    ask: str = ""
    assumes: str = ""
    reply: str = ""
    cannot: str = ""
    then: str = ""
    picture: str = ""
    meaning: str = ""
    translations: dict[str, dict[str, str]] = field(default_factory=dict)
    """By language, then by field."""
    row: int = 0


@dataclass
class Setting:
    name: str
    value: str = ""
    translations: dict[str, str] = field(default_factory=dict)
    """Of the value, by language."""
    row: int = 0


@dataclass
class Legend:
    columns: list[str] = field(default_factory=list)
    """The headings of the tab Cards."""
    cards: list[CardRow] = field(default_factory=list)
    symbols: list[Symbol] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    header_row: int = 1
    """Of the tab Cards."""


def row_of(item: CardRow | Symbol | Setting, index: int) -> int:
    return item.row or index + 2
