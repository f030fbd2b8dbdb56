"""My games, the daily words and the statistics."""
