"""Word Deduction: the site's settings, its command, and code that every app shares."""

__version__ = "1.0.0"
