"""Hints, which use only the cards that the player has seen."""
