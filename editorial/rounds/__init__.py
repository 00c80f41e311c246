"""Writing, checking, reviewing and publishing rounds."""
