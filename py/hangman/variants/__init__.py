"""The table of games, the topics, the duels and the puzzle: from settings to a board."""
