"""The rules of every game. Nothing here knows a browser, a clock or a disk."""
