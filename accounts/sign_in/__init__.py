"""Proving who you are: passwords, providers, and the bans that guard them."""
