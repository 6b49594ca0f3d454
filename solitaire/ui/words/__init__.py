"""The words that several features share, in the player's language."""
