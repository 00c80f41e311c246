"""The game itself. Values in, values out: no Django, clock or database."""
