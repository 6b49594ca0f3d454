"""The window and all that is drawn in it. It knows of no feature."""
