"""Every string that a player of King of Tokyo reads."""
