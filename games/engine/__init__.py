"""What runs a game: its moves, its saved steps and its data. An author needs only the kit."""
