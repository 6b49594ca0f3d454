"""Options, and the choice of a new game."""
