"""The word book: the words met in saved games, and practice of those that were missed."""
