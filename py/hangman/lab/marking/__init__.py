"""Checks the files of a whole class, for the page and the command alike."""
