"""The rules of each game. No pixels, pins or clock."""
