"""Statistics, History and the rating."""
