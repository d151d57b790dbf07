"""Any text as printable ASCII, the one character set that all receipt printers share."""

import unicodedata

# What Unicode cannot take apart into a plain letter and its accents.
_STAND_INS = str.maketrans(
    {
        **dict.fromkeys("‘’‚′´", "'"),
        **dict.fromkeys("“”„″«»", '"'),
        **dict.fromkeys("‐‑–—−─·", "-"),
        **dict.fromkeys("•☆", "*"),
        **dict.fromkeys("■█●", "#"),
        **dict.fromkeys("□○", "."),
        **dict.fromkeys("▶►▸›", ">"),
        **dict.fromkeys("◀◄◂‹", "<"),
        **dict.fromkeys("↑▲", "^"),
        **dict.fromkeys("↓▼", "v"),
        **dict.fromkeys("×✗", "x"),
        **dict.fromkeys("÷⁄", "/"),
        **dict(zip("ØøŁłĐđÐðı", "OoLlDdDdi", strict=True)),
        **dict(zip("ÆæŒœÞþß", ["AE", "ae", "OE", "oe", "Th", "th", "ss"], strict=True)),
        **dict(zip("→←↕≤≥≠±", ["->", "<-", "^v", "<=", ">=", "!=", "+/-"], strict=True)),
        **dict(zip("€£✓", ["EUR", "GBP", "+"], strict=True)),
        **dict(zip("★⚡♥♠♦♣", ["VP", "E", "H", "S", "D", "C"], strict=True)),
    }
)
_INVISIBLE = {"Mn", "Me", "Cf"}  # accents, joiners and direction marks


def spell(text: str) -> str:
    """Control characters become spaces, so no text can be taken for a command."""
    if text.isascii() and text.isprintable():
        return text
    taken_apart = unicodedata.normalize("NFKD", text.translate(_STAND_INS))
    return "".join(map(_printable, taken_apart.translate(_STAND_INS)))


def _printable(character: str) -> str:
    if " " <= character <= "~":
        return character
    category = unicodedata.category(character)
    if category in _INVISIBLE:
        return ""
    return " " if category == "Cc" or character.isspace() else "?"
