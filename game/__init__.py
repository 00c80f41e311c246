"""Plays and moves, with their pages and API."""
