"""A first game, taught on the real table."""
