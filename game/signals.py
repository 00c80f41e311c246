from django.dispatch import Signal

move_stored = Signal()
"""`play` went from the state `before` to `after`. Sent in the move's transaction."""

plays_merged = Signal()
"""`player` has gained another player's plays. Sent in the merge's transaction."""
