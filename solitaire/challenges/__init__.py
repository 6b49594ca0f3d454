"""The three challenges of each day, and the points and badges that they earn."""
