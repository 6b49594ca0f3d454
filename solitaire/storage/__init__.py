"""SQLite: games, options, statistics and the reserve of graded deals."""
