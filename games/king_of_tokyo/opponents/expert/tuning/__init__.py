"""Measuring, tuning and solving the expert. Play never loads it, and the wheel leaves it out."""
