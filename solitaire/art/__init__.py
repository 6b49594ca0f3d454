"""Draws the cards, the table and the symbols from the vector parts in `assets/`."""
