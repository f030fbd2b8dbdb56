"""Build the shipped English word lists from SCOWL and WordNet."""
