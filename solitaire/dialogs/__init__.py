"""The game's dialogs. They show and ask; the controls act."""
