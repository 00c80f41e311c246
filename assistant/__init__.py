"""The analysis of a finished play, and the deduction assistant."""
