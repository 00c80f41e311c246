"""The ways to reach a round. Each decides what a player is told of it, and which plays are its."""
