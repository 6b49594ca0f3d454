"""The search, and the hints, reviews and grades that are built on it."""
