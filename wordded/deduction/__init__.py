"""Reasoning about words, with no Django, clock or database."""
