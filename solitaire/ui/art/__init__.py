"""Draws the cards and the table."""
