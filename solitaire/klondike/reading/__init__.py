"""A reader for each format in which people write deals."""
