"""The coach: the expert's own ratings, for a person's position and choices."""
