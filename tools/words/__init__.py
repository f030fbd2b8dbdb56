"""Build the shipped word lists and their meanings from SCOWL and WordNet."""
