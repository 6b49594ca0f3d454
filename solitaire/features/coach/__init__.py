"""Help that sees the hidden cards."""
