"""The choice of a topic."""
