"""The table: its layout, its cards and their animation."""
