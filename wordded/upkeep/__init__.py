"""Keeping a site's data safe: set-up, backup and restore."""
