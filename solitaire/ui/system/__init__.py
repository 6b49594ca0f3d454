"""What touches the desktop: the window and screen readers."""
