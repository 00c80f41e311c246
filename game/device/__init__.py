"""What belongs to the player's device: theme, sound, and the installed, offline app."""
