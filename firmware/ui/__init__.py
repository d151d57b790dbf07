"""Screens: what is shown and a key give what is shown next. Nothing here draws."""
