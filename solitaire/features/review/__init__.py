"""The review of a game: where it was lost, and why."""
