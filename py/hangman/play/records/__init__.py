"""My games and the statistics."""
