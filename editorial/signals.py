from django.dispatch import Signal

edition_withdrawn = Signal()
"""`edition` no longer counts for anyone. Sent in the transaction that withdraws it."""
