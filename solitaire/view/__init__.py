"""What the player sees: the table, its animation, the bars and the winning cascade."""
