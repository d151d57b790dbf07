"""Turns laid-out screens into images, and cards into slips."""
