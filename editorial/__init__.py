"""The dictionary, packs, rounds, reviews and editions."""
