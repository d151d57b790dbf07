"""Every card that the players read."""
