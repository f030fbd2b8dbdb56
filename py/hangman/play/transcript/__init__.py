"""A game in testing mode, as the console would print it."""
