"""Help that sees the face-down cards."""
