"""Menus, controls and dialogs. They know nothing of cards."""
