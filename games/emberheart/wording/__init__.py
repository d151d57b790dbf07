"""Every card that a player of Emberheart reads."""
