"""How hard a deal is, by simulated play."""
