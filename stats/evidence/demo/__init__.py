"""A separate site full of simulated play, so that every staff page can be seen in use."""
