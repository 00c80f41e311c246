"""The accepted guesses: an imported list, with decisions layered on top."""
