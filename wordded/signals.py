from django.dispatch import Signal

setting_up = Signal()
"""Sent by `setup` after migrating, for apps to load what they ship.

Receivers get `note`, which shows the operator a line.
"""

serving = Signal()
"""Sent by `serve` as it starts. Receivers get the site's `address`, and `note`."""

pruning = Signal()
"""Sent by `prune`. Each receiver removes what has expired, and returns a count for each kind."""
