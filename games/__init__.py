"""The rules of each game: no pixels, pins or clock."""

BUILT_IN = {
    "rajas": "Rajas of the Ganges",
    "western-legends": "Western Legends",
    "king-of-tokyo": "King of Tokyo",
    "emberheart": "Emberheart",
    "fully-automated": "The Fully Automated Boardgame",
}
"""Titles by name, so that a menu can list the games without importing them."""
