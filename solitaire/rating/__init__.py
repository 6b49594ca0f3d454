"""How hard a deal is, its par, and the player's rating."""
