"""What every game needs: dealing, leaving, the status bar and the end."""
