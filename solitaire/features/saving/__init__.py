"""Keeps each change in the store, and takes saved games to another computer."""
