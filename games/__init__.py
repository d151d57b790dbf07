"""The rules of each game: no pixels, pins or clock."""

BUILT_IN = {
    "rajas": "Rajas of the Ganges",
    "western-legends": "Western Legends",
}
"""Titles by name, so that a menu can list the games without importing them."""
