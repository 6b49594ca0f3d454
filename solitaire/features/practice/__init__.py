"""Puzzles, and what recent losses teach."""
