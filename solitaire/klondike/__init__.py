"""The model: rules, positions, scoring, deals, their text forms and the game in progress."""
