"""Who is here: users, players, and the limits on what they may send."""
