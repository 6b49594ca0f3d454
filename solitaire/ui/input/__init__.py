"""Turns the mouse, touch and keys into moves and commands."""
