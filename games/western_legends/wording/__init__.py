"""Everything that a player of Western Legends reads."""
