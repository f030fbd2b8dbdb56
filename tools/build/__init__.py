"""Build the static site from a checkout. site.py is the place to start reading."""
