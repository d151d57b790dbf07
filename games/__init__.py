"""The rules of each game: no pixels, pins or clock."""

BUILT_IN = {
    "rajas": "Rajas of the Ganges",
    "western-legends": "Western Legends",
    "king-of-tokyo": "King of Tokyo",
    "emberheart": "Emberheart",
    "fully-automated": "The Fully Automated Boardgame",
}
"""Titles by name, so that a menu can list the games without importing them."""

_ICONS = {
    "rajas": "elephant",
    "western-legends": "hat-fedora",
    "king-of-tokyo": "city",
    "emberheart": "fire",
    "fully-automated": "robot",
}


def icon_of(name: str) -> str:
    """For a list, which loads no game. A pack or a plug-in has the icon of a deck there."""
    return _ICONS.get(name, "cards")
