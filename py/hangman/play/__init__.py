"""From a link and its saved moves to the game on screen."""
