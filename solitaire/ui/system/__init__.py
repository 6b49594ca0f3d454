"""What touches the desktop: the window, sound and screen readers."""
