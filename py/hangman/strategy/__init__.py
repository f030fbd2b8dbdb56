"""Strong play for both sides. Searches count positions, never time, so that links replay."""
