"""What is shown after a win."""
