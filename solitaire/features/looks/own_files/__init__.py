"""Reads the card sets and pictures that the player adds."""
