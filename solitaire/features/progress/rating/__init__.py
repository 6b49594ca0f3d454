"""The player's rating."""
