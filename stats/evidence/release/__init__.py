"""How ready the game is, worked out from records."""
