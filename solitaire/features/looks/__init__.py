"""The deck, the table and the player's pictures."""
