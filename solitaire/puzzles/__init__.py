"""Puzzles: a position with a best move to find. Only `making` and `weighing` load the search."""
