"""The three challenges of each day, and the monthly badges."""
