"""Appearance: themes, card sets and pictures."""
