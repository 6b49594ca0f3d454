"""Turns input into moves and commands."""
