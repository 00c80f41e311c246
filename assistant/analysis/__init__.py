"""“How did I do?”: the look back at a finished play."""
