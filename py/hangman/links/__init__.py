"""The link format: what follows the # in a game's address. See docs/links.md."""
