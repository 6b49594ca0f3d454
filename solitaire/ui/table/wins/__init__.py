"""The animations of a win."""
