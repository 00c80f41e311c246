"""Which round falls on which date."""
