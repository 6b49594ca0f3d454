"""Playing a game: dealing, leaving, hints, the end and what is said of it."""
